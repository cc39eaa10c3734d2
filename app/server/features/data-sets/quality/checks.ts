import { createHash } from 'node:crypto';
import type { Checks, OtherDataSet } from '../../../../contract/data-set-checks';
import { dataSetMessages as messages } from '../../../../contract/data-sets';
import { isRestricted, mayOpenUpload, type Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { loadIndicators, loadNaming } from '../../catalogue';
import type { DataSetRow } from '../table';
import { findOutliers, findOverlaps, type Compared } from './compare';
import { keepFindings, keptFindings, type Findings } from './findings';
import { allOf, countOf } from './positions';
import { droppedFrom, loadReplacements } from './replacements';

const HELD = [
  'id',
  'status',
  'file_name',
  'uploaded_by',
  'uploaded_at',
  'sha256',
  'activity_blob',
  'records',
  'date_from',
  'date_to',
] as const;
type Held = Pick<DataSetRow, (typeof HELD)[number]>;

export function describeOther(
  actor: Actor,
  other: Pick<Held, 'id' | 'file_name' | 'uploaded_by' | 'uploaded_at'>,
  records: number,
): OtherDataSet {
  return { id: other.id, fileName: mayOpenUpload(actor, other) ? other.file_name : null, records };
}

/** By whole months, since one date may stand for its month. */
function shareMonths(a: Held, b: Held): boolean {
  const month = (date: string | null): string => date?.slice(0, 7) ?? '';
  return month(a.date_from) <= month(b.date_to) && month(b.date_from) <= month(a.date_to);
}

async function examine(
  { engine, blobs }: Services,
  actor: Actor,
  row: DataSetRow,
  signal?: AbortSignal,
): Promise<Findings> {
  const held = await actor.db
    .selectFrom('data_sets')
    .select(HELD)
    .where('organisation_id', '=', actor.organisationId)
    .where('status', 'in', ['completed', 'replaced'])
    .where('id', '<>', row.id)
    .orderBy('id')
    .execute();
  const rules = await loadReplacements(actor);
  const left = ({ id, records }: Held): number => (records ?? 0) - countOf(droppedFrom(id, rules));
  const compared = async (each: Held): Promise<Compared> => ({
    id: each.id,
    path: await blobs.localPath(actor, each.activity_blob ?? ''),
    // A replaced data set is restored whole.
    dropped: each === row && row.status === 'replaced' ? [] : droppedFrom(each.id, rules),
    restrictions: mayOpenUpload(actor, each) ? {} : actor.restrictions,
  });
  const comparison = {
    select: (sql: string) =>
      engine.withConnection(
        async (duckdb) => (await duckdb.runAndReadAll(sql)).getRowObjectsJson(),
        signal,
      ),
    naming: await loadNaming(actor),
    indicators: await loadIndicators(actor),
    file: await compared(row),
  };

  const outgoing = held.find(({ id, status }) => id === row.replaces_id && status === 'completed');
  const others = held.filter((each) => each !== outgoing);
  const near = others.filter((each) => shareMonths(each, row));
  const history = held.filter(({ status }) => status === 'completed');
  const repeated = await findOverlaps(comparison, await Promise.all(near.map(compared)));
  const overlaps = repeated.flatMap(({ id, records, identical, figures }): Checks['overlaps'] => {
    const other = near.find((each) => each.id === id);
    if (!other || records === 0) return [];
    const open = mayOpenUpload(actor, other);
    const whole = open && records === left(other);
    const same = whole && other.sha256 === row.sha256 ? 'file' : 'records';
    const repeats = identical ? same : 'periods';
    return [{ ...describeOther(actor, other, records), repeats, whole, figures }];
  });
  const drops = repeated.map(({ id, positions, records }) => ({
    older_id: id,
    positions,
    records,
  }));
  return {
    drops,
    outgoing: outgoing && {
      older_id: outgoing.id,
      positions: allOf(outgoing.records ?? 0),
      records: left(outgoing),
    },
    checks: {
      stamp: digest([drops, outgoing?.id]),
      replaces: outgoing ? describeOther(actor, outgoing, left(outgoing)) : null,
      overlaps,
      ...(await findOutliers(comparison, await Promise.all(history.map(compared)))),
    },
  };
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex');

/** How a data set that is about to count sits with those that do. Worked out once for each state of both. */
export async function findingsFor(
  services: Services,
  actor: Actor,
  row: DataSetRow,
  signal?: AbortSignal,
): Promise<Findings> {
  if (!['pending_confirmation', 'withdrawn', 'replaced'].includes(row.status)) {
    throw new Refusal(messages.notNow(row.status), 409);
  }
  const viewer = isRestricted(actor) && [actor.accountId, actor.restrictions];
  const basis = digest([actor.dataVersion, row.activity_blob, row.replaces_id, viewer]);
  const kept = await keptFindings(actor, row.id, basis);
  if (kept) return kept;
  const findings = await examine(services, actor, row, signal);
  await keepFindings(actor, row, basis, findings);
  return findings;
}
