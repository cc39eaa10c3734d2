import type { Generated } from 'kysely';
import { audit } from '../../../platform/audit';
import type { Scope } from '../../../platform/database';
import { advance, loadDataSet } from '../store';
import { countOf, type Positions } from './positions';

/** Records of an older data set that do not count, as a newer one has taken their place. */
export interface Replacement {
  older_id: number;
  newer_id: number;
  positions: Positions;
  /** How many of them counted until then. */
  records: number;
}

declare module '../../../platform/database' {
  interface Tables {
    replacements: Replacement & {
      id: Generated<number>;
      organisation_id: number;
      /** The data versions at which the rule began and ended. It is never deleted. */
      from_version: number;
      until_version: number | null;
    };
  }
}

export type Drop = Omit<Replacement, 'newer_id'>;

/** The rules in force, oldest first. */
export function loadReplacements({ db, organisationId }: Scope): Promise<Replacement[]> {
  return db
    .selectFrom('replacements')
    .select(['older_id', 'newer_id', 'positions', 'records'])
    .where('organisation_id', '=', organisationId)
    .where('until_version', 'is', null)
    .orderBy('id')
    .execute();
}

export function droppedFrom(id: number, rules: Replacement[]): Positions[] {
  return rules.filter(({ older_id }) => older_id === id).map(({ positions }) => positions);
}

export async function currentVersion({ db, organisationId }: Scope): Promise<number> {
  const { data_version } = await db
    .selectFrom('organisations')
    .select('data_version')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  return data_version;
}

/** A data set is `replaced` for just as long as none of its records counts. */
async function settle(scope: Scope, ids: number[], by: number): Promise<void> {
  const rules = await loadReplacements(scope);
  for (const id of new Set(ids)) {
    const row = await loadDataSet(scope, id);
    const isEmpty = countOf(droppedFrom(id, rules)) >= (row.records ?? 0);
    if (isEmpty && row.status === 'completed') await advance(scope, row, { type: 'REPLACE', by });
    if (!isEmpty && row.status === 'replaced') await advance(scope, row, { type: 'RESTORE' });
  }
}

/** Call it in a transaction that has raised the data version. */
export async function addReplacements(scope: Scope, by: number, drops: Drop[]): Promise<void> {
  if (drops.length === 0) return;
  const rule = { organisation_id: scope.organisationId, newer_id: by };
  const from_version = await currentVersion(scope);
  for (const drop of drops) {
    await scope.db
      .insertInto('replacements')
      .values({ ...rule, ...drop, from_version })
      .execute();
    const detail = { by, records: drop.records };
    const subjectId = drop.older_id;
    await audit(scope, { action: 'replace_records', subject: 'dataSet', subjectId, detail });
  }
  const older = drops.map(({ older_id }) => older_id);
  await settle(scope, older, by);
}

/** Ends the rules that a data set is on this side of. Call it as `addReplacements`. */
export async function endReplacements(
  scope: Scope,
  side: 'older_id' | 'newer_id',
  id: number,
): Promise<void> {
  const ended = await scope.db
    .updateTable('replacements')
    .set({ until_version: await currentVersion(scope) })
    .where('organisation_id', '=', scope.organisationId)
    .where(side, '=', id)
    .where('until_version', 'is', null)
    .returning('older_id')
    .execute();
  const older = ended.map(({ older_id }) => older_id);
  await settle(scope, older, id);
}
