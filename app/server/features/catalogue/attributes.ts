import type { Generated } from 'kysely';
import type { Scope } from '../../platform/database';

/** A label column that a file brought. */
export interface Attribute {
  /** Its member name in queries, such as `attr_meter`. */
  key: string;
  /** Its heading, as in the activity file. */
  name: string;
}

declare module '../../platform/database' {
  interface Tables {
    attributes: Attribute & { id: Generated<number>; organisation_id: number };
  }
}

export function loadAttributes({ db, organisationId }: Scope): Promise<Attribute[]> {
  return db
    .selectFrom('attributes')
    .select(['key', 'name'])
    .where('organisation_id', '=', organisationId)
    .orderBy('id')
    .execute();
}

export async function registerAttributes(scope: Scope, names: string[]): Promise<void> {
  const known = await loadAttributes(scope);
  for (const name of names) {
    if (known.some((attribute) => attribute.name === name)) continue;
    const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
    const stem = ['attr', ...words].join('_').slice(0, 80);
    let key = stem;
    for (let count = 2; known.some((other) => other.key === key); count++) key = `${stem}_${count}`;
    known.push({ key, name });
    await scope.db
      .insertInto('attributes')
      .values({ organisation_id: scope.organisationId, key, name })
      .execute();
  }
}
