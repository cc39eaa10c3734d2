import { sql, type SqlBool } from 'kysely';
import { todayIn } from 'tessera-esg/registry';
import type { ListQuery } from '../../../contract/lists';
import { categoryOf } from '../../../contract/submission-figures';
import type {
  Estimate,
  ListedSubmission,
  Review,
  RoundContent,
} from '../../../contract/submissions';
import type { Actor } from '../../platform/actor';
import type { Scope } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import type { Services } from '../../platform/services';
import { dayOf, lengthOf, within, type Days } from '../accounting';
import { loadAccount, nameOf } from '../accounts';
import type { RequestState } from '../events';
import { spendEstimateOf, supplierSpellings, withReader } from '../query';
import { namesOf } from '../suppliers';
import { loadAsked, selectAsked, summaryOf, type Asked } from './requests';
import { contentOf, loadRounds, toRound, type StoredRound } from './rounds';
import { looksAlike } from './similar-names';

const MOST_SIMILAR = 10;

const toListed = (asked: Asked, actor: Actor, now: Date): ListedSubmission => ({
  ...summaryOf(asked, actor, now),
  supplierId: asked.supplier_id,
  supplierName: asked.supplier_name,
});

export async function listSubmissions(
  actor: Actor,
  { state, ...list }: ListQuery & { state?: RequestState | 'expired' },
  now: Date,
): Promise<{ data: ListedSubmission[]; total: number }> {
  const today = todayIn(actor.organisation.timeZone, now);
  const due = sql<string>`case when extended_to > deadline then extended_to else deadline end`;
  const standing = sql`case when state in ('open', 'returned') and ${due} < ${today} then 'expired' else state end`;
  // Unique, with those to review first.
  const place = sql`case when state = 'submitted' then 10000000000 else 0 end + id`;
  const all = selectAsked(actor)
    .select([due.as('due'), place.as('place')])
    .$if(state !== undefined, (some) => some.where(sql<SqlBool>`${standing} = ${state}`));
  const { rows, total } = await pageOf(actor.db.selectFrom(all.as('listed')).selectAll(), list, {
    search: ['supplier_name', 'event'],
    sorts: {
      supplierName: 'supplier_name',
      event: 'event',
      submittedOn: 'submitted_at',
      deadline: 'due',
    },
    fallback: ['place', 'desc'],
  });
  return { data: rows.map((asked) => toListed(asked, actor, now)), total };
}

const daysOf = ({ from, to }: RoundContent): Days => ({ from: dayOf(from), to: dayOf(to) });

const categoriesIn = ({ figures }: RoundContent): number[] =>
  figures.filter(({ attributed }) => attributed !== null).map(categoryOf);

async function overlapsOf(
  scope: Scope,
  asked: Asked,
  round: StoredRound,
): Promise<Review['overlaps']> {
  const others = await scope.db
    .selectFrom('submission_rounds')
    .innerJoin('data_requests', 'data_requests.id', 'request_id')
    .innerJoin('events', 'events.id', 'event_id')
    .innerJoin('data_sets', 'data_sets.id', 'data_set_id')
    .select(['request_id', 'events.name', 'content', 'data_sets.id as dataSet'])
    .where('submission_rounds.organisation_id', '=', scope.organisationId)
    .where('supplier_id', '=', asked.supplier_id)
    .where('request_id', '<>', asked.id)
    .where('data_sets.status', '=', 'completed')
    .orderBy('first_day')
    .execute();
  const own = contentOf(round);
  return others.flatMap((row) => {
    const other = contentOf(row);
    const isAlike = categoriesIn(other).some((one) => categoriesIn(own).includes(one));
    if (!isAlike || within([daysOf(other)], daysOf(own)).length === 0) return [];
    const longer = lengthOf(daysOf(other)) - lengthOf(daysOf(own));
    const prevails = longer === 0 ? row.dataSet > (round.data_set_id ?? Infinity) : longer > 0;
    return [{ id: row.request_id, event: row.name, from: other.from, to: other.to, prevails }];
  });
}

async function dataSetOf({ db }: Scope, round?: StoredRound): Promise<Review['dataSet']> {
  if (round?.outcome !== 'accepted') return null;
  const found = await db
    .selectFrom('data_sets')
    .select(['id', 'file_name as fileName', 'status as state'])
    .where('id', '=', round.data_set_id)
    .executeTakeFirst();
  return found ?? null;
}

export async function reviewOf(actor: Actor, id: number, now: Date): Promise<Review> {
  const asked = await loadAsked(actor, id);
  const stored = await loadRounds(actor, id);
  const [latest] = stored;
  const rounds = await Promise.all(
    stored.map(async (round) => ({
      ...toRound(round),
      decidedBy: round.decided_by ? nameOf(await loadAccount(actor.db, round.decided_by)) : null,
    })),
  );
  return {
    ...toListed(asked, actor, now),
    revision: asked.revision,
    isAttached: asked.standing === 'approved',
    rounds,
    dataSet: await dataSetOf(actor, latest),
    overlaps: latest && asked.state !== 'returned' ? await overlapsOf(actor, asked, latest) : [],
  };
}

export async function estimateFor(
  services: Services,
  actor: Actor,
  id: number,
  signal: AbortSignal,
): Promise<Estimate> {
  const { supplier_id } = await loadAsked(actor, id);
  const [round] = await loadRounds(actor, id);
  if (!round) return { estimate: null, similar: [] };
  const days = daysOf(contentOf(round));
  const known = await namesOf(actor, supplier_id);
  return withReader(services, actor, signal, async (reader) => {
    const all = await supplierSpellings(reader);
    const spellings = all.filter(({ id }) => id === supplier_id).map(({ name }) => name);
    const strays = all.filter(({ id, name }) => !id && known.some((own) => looksAlike(own, name)));
    const similar: Estimate['similar'] = [];
    for (const { name } of strays.slice(0, MOST_SIMILAR)) {
      const estimate = await spendEstimateOf(reader, { spellings: [name] }, days);
      if (estimate !== null) similar.push({ name, estimate });
    }
    return {
      estimate: await spendEstimateOf(reader, { id: supplier_id, spellings }, days),
      similar,
    };
  });
}
