import type { Generated } from 'kysely';
import type { DateRange } from 'tessera-esg/registry';
import type { Restatement } from '../../../contract/report-review';
import { NEEDS_REASON, restatementMessages } from '../../../contract/restatements';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { nameOf } from '../accounts';

interface OfReport {
  id: Generated<number>;
  organisation_id: number;
  report_id: number;
}

declare module '../../platform/database' {
  interface Tables {
    closed_periods: OfReport & { date_from: string; date_to: string };
    restatements: OfReport & {
      account_id: number;
      change: string;
      reason: string;
      created_at: string;
    };
  }
}

/** From now on, changing these dates' data needs a reason. */
export async function closePeriod(
  { db, organisationId }: Scope,
  reportId: number,
  [date_from, date_to]: DateRange,
): Promise<void> {
  const owner = { organisation_id: organisationId, report_id: reportId };
  await db
    .insertInto('closed_periods')
    .values({ ...owner, date_from, date_to })
    .execute();
}

/**
 * Call it in the transaction of a change that can move figures, with the dates that it touches, or
 * none if it can touch any. Where an approved report covers them, it keeps the reason or refuses.
 */
export async function noteRestatement(
  actor: Actor,
  change: string,
  touched?: DateRange[],
): Promise<void> {
  const { db, organisationId, accountId, reason } = actor;
  const closed = await db
    .selectFrom('closed_periods')
    .selectAll()
    .where('organisation_id', '=', organisationId)
    .orderBy('id', 'desc')
    .execute();
  const met = closed.filter(
    ({ date_from, date_to }) =>
      touched?.some(([from, to]) => from <= date_to && to >= date_from) ?? true,
  );
  if (!met[0]) return;
  if (!reason) {
    const { date_from, date_to } = met[0];
    throw new Refusal(restatementMessages.needsReason([date_from, date_to]), 409, NEEDS_REASON);
  }
  for (const { report_id } of met) {
    const owner = { organisation_id: organisationId, report_id, account_id: accountId };
    await db
      .insertInto('restatements')
      .values({ ...owner, change, reason, created_at: timestamp() })
      .execute();
    await audit(actor, { action: 'restate', subject: 'report', subjectId: report_id });
  }
}

export async function restatementsOf(
  { db, organisationId }: Scope,
  reportId: number,
): Promise<Restatement[]> {
  const rows = await db
    .selectFrom('restatements')
    .innerJoin('accounts', 'accounts.id', 'account_id')
    .selectAll('restatements')
    .select(['first_name', 'last_name', 'email'])
    .where('organisation_id', '=', organisationId)
    .where('report_id', '=', reportId)
    .orderBy('restatements.id')
    .execute();
  return rows.map((row) => ({
    id: row.id,
    date: row.created_at,
    by: nameOf(row),
    change: row.change,
    reason: row.reason,
  }));
}
