import type { Generated } from 'kysely';
import { httpMessages } from '../../contract/endpoint';
import { audit } from './audit';
import { inTransaction, type Scope } from './database';
import { Refusal } from './errors';

declare module './database' {
  interface Tables {
    settings: {
      id: Generated<number>;
      organisation_id: number;
      name: string;
      value: string;
      revision: number;
    };
  }
}

/** One value that an organisation may change. */
export interface Setting<Value> {
  name: string;
  /** In the audit log. */
  title: string;
  /** What it is until it is changed, at revision 0. */
  standard: Value;
}

export async function loadSetting<Value>(
  { db, organisationId }: Scope,
  { name, standard }: Setting<Value>,
): Promise<{ value: Value; revision: number }> {
  const row = await db
    .selectFrom('settings')
    .select(['value', 'revision'])
    .where((where) => where.and({ organisation_id: organisationId, name }))
    .executeTakeFirst();
  return { value: row ? JSON.parse(row.value) : standard, revision: row?.revision ?? 0 };
}

/** Answers 409 if it has changed since the revision that the caller saw, when they name one. */
export function changeSetting<Value>(
  outer: Scope,
  setting: Setting<Value>,
  seen: number | undefined,
  change: (value: Value, scope: Scope) => Value | Promise<Value>,
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    const { value, revision } = await loadSetting(scope, setting);
    if ((seen ?? revision) !== revision) throw new Refusal(httpMessages.stale, 409);
    const next = { value: JSON.stringify(await change(value, scope)), revision: revision + 1 };
    const saved = await scope.db
      .insertInto('settings')
      .values({ ...next, organisation_id: scope.organisationId, name: setting.name })
      .onConflict((same) =>
        same
          .columns(['organisation_id', 'name'])
          .doUpdateSet(next)
          .where('settings.revision', '=', revision),
      )
      .returning('id')
      .executeTakeFirst();
    if (!saved) throw new Refusal(httpMessages.stale, 409);
    const entry = { subject: 'setting', subjectId: saved.id, name: setting.title };
    await audit(scope, { action: 'update', ...entry });
  });
}
