import {
  groupingsOf,
  monthEnd,
  querySchema,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import { ValidationError } from 'yup';
import { httpMessages } from '../../../contract/endpoint';
import { queryMessages as messages } from '../../../contract/query';
import type { Actor } from '../../platform/actor';
import { Refusal, Unavailable } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { shortfallOf } from './compute/coverage';
import { datesAcross, survey } from './compute/survey';
import { chooseCube } from './facts/choose';
import { asDashboardReader } from './facts/reader';
import { notesOf, withNotes } from './ledger/notes';
import { narrowedBy, withCoverage } from './like-for-like';
import { termsOf } from './plan/measures';
import { clockOf, planQuery, type Plan } from './plan/plan';
import { datesOf, type Clock } from './plan/spans';
import { resultOf } from './result';
import { cached, withReader, type Reader } from './store/reader';

export function checkedPlan(reader: Reader, query: Query, clock: Clock): Plan {
  if (!query.measures?.length && groupingsOf(query).length === 0) throw new Refusal(messages.empty);
  return planQuery(query, reader.snapshot, clock);
}

/**
 * The end of the last month with records, if a compared range runs on past it. Otherwise months
 * that nobody has reported yet would look like a fall.
 */
async function reportedUntil(reader: Reader, plan: Plan): Promise<string | undefined> {
  // Facts that Tessera keeps itself are never late.
  const { cube } = reader.snapshot;
  if (!plan.previous || (cube && !cube.isReported)) return undefined;
  const terms = plan.measures.filter(({ earlier }) => !earlier).flatMap(termsOf);
  const streams = await Promise.all(terms.map((term) => survey(reader, term, plan.range)));
  const last = datesAcross(streams.flat())?.[1];
  const [from, to] = datesOf(plan.range);
  return last && last >= from && monthEnd(last) < to ? monthEnd(last) : undefined;
}

async function answer(records: Reader, asked: Query, clock: Clock): Promise<QueryResult> {
  const { reader, query, unfiltered } = await chooseCube(records, asked);
  const result = await answerIn(reader, query, clock);
  return unfiltered.length > 0 ? { ...result, unfiltered } : result;
}

function answerIn(reader: Reader, query: Query, clock: Clock): Promise<QueryResult> {
  const plan = checkedPlan(reader, query, clock);
  const selections = plan.measures.flatMap(termsOf).map(({ selection }) => selection);
  const key = JSON.stringify([
    query,
    plan.range,
    plan.previous,
    plan.yearStart,
    plan.today,
    selections,
  ]);
  return cached(reader.caches.results, reader.cacheKey + key, async () => {
    const until = await reportedUntil(reader, plan);
    const reported = until ? planQuery(query, reader.snapshot, clock, until) : plan;
    const shortfall = await shortfallOf(reader, reported);
    const narrowed = narrowedBy(query, shortfall);
    const final =
      narrowed === query ? reported : planQuery(narrowed, reader.snapshot, clock, until);
    const [result, emissions] = await Promise.all([
      resultOf(reader, final, query),
      notesOf(reader, final),
    ]);
    return withCoverage(withNotes(result, emissions), query, shortfall);
  });
}

/** Answers within the user's organisation and restrictions. The result is shared: do not change it. */
export function runQuery(
  services: Services,
  actor: Actor,
  query: Query,
  signal?: AbortSignal,
): Promise<QueryResult> {
  return withReader(services, actor, signal, (reader) =>
    answer(reader, query, clockOf(services, actor, query.timezone)),
  );
}

/** Each query is checked and answered by itself, so that a bad one does not fail its neighbours. */
export function runQueries(
  services: Services,
  actor: Actor,
  queries: unknown[],
  signal: AbortSignal,
): Promise<{ result?: QueryResult; error?: string }[]> {
  const ownClock = clockOf(services, actor);
  return withReader(services, asDashboardReader(actor), signal, (reader) =>
    Promise.all(
      queries.map(async (given) => {
        try {
          const query = querySchema.label('The query').validateSync(given);
          const clock = query.timezone ? clockOf(services, actor, query.timezone) : ownClock;
          return { result: await answer(reader, query, clock) };
        } catch (error) {
          if (error instanceof Refusal || error instanceof ValidationError)
            return { error: error.message };
          if (error instanceof Unavailable) throw error;
          if (!signal.aborted) services.log.error({ err: error }, 'A query failed');
          return { error: httpMessages.internal };
        }
      }),
    ),
  );
}

/** Why each query could not be answered, if it names something that is not there. Nothing is run. */
export function planningErrors(
  services: Services,
  actor: Actor,
  queries: Query[],
): Promise<(Refusal | undefined)[]> {
  return withReader(services, actor, undefined, (records) =>
    Promise.all(
      queries.map(async (asked) => {
        try {
          const { reader, query } = await chooseCube(records, asked);
          planQuery(query, reader.snapshot, clockOf(services, actor, query.timezone));
          return undefined;
        } catch (error) {
          if (error instanceof Refusal) return error;
          throw error;
        }
      }),
    ),
  );
}
