import type { Generated } from 'kysely';
import type { Checks } from '../../../../contract/data-set-checks';
import { inTransaction, type Scope } from '../../../platform/database';
import { loadDataSet } from '../store';
import type { DataSetRow } from '../table';
import type { Drop } from './replacements';

export interface Findings {
  checks: Checks;
  /** What choosing to replace the overlaps would drop. */
  drops: Drop[];
  /** What goes whatever the choice, as the file was uploaded to replace it. */
  outgoing?: Drop;
}

declare module '../../../platform/database' {
  interface Tables {
    data_set_checks: {
      id: Generated<number>;
      organisation_id: number;
      data_set_id: number;
      /** A digest of all that the findings depend on. */
      basis: string;
      findings: string;
    };
  }
}

export async function keptFindings(
  { db, organisationId }: Scope,
  id: number,
  basis: string,
): Promise<Findings | undefined> {
  const kept = await db
    .selectFrom('data_set_checks')
    .select('findings')
    .where((where) => where.and({ organisation_id: organisationId, data_set_id: id, basis }))
    .executeTakeFirst();
  return kept && JSON.parse(kept.findings);
}

export function keepFindings(
  outer: Scope,
  { id, status }: DataSetRow,
  basis: string,
  findings: Findings,
): Promise<void> {
  return inTransaction(outer, async (scope) => {
    // Nothing is kept of a file that was cancelled meanwhile.
    if ((await loadDataSet(scope, id)).status !== status) return;
    const kept = { basis, findings: JSON.stringify(findings) };
    await scope.db
      .insertInto('data_set_checks')
      .values({ organisation_id: scope.organisationId, data_set_id: id, ...kept })
      .onConflict((conflict) => conflict.column('data_set_id').doUpdateSet(kept))
      .execute();
  });
}

export async function forgetFindings({ db, organisationId }: Scope, id: number): Promise<void> {
  await db
    .deleteFrom('data_set_checks')
    .where((where) => where.and({ organisation_id: organisationId, data_set_id: id }))
    .execute();
}
