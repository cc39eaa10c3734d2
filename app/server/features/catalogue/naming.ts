import type { NamedKind } from '../../../contract/catalogue';
import type { Scope } from '../../platform/database';
import { loadAliases } from './aliases';

/** How the names in files are read. */
export interface Naming {
  aliases: Record<NamedKind, Map<string, number>>;
  /** A record without a unit keeps that of its own indicator, after that is merged into another. */
  mergedUnits: Map<string, string>;
  /** Changes whenever a name that is already in use comes to be read differently. */
  edition: string;
}

export async function loadNaming(scope: Scope): Promise<Naming> {
  const { db, organisationId } = scope;
  const merges = await db
    .selectFrom('merges')
    .select('id')
    .where('organisation_id', '=', organisationId)
    .orderBy('id')
    .execute();
  const units = await db
    .selectFrom('merges')
    .innerJoin('indicators', 'indicators.id', 'from_id')
    .innerJoin('aliases', 'target_id', 'from_id')
    .select(['alias', 'unit'])
    .where('merges.organisation_id', '=', organisationId)
    .where('merges.kind', '=', 'indicator')
    .where('aliases.kind', '=', 'indicator')
    .execute();
  return {
    aliases: {
      indicator: await loadAliases(scope, 'indicator'),
      company: await loadAliases(scope, 'company'),
      department: await loadAliases(scope, 'department'),
      location: await loadAliases(scope, 'location'),
    },
    mergedUnits: new Map(units.flatMap(({ alias, unit }) => (unit ? [[alias, unit]] : []))),
    edition: merges.map(({ id }) => id).join(),
  };
}
