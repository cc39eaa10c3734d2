import type { DateRange, MeasureColumn, Query, RangeChoice } from 'tessera-esg/registry';
import { queryMessages as messages } from '../../../contract/query';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { tabulate } from './compute/table';
import { chooseCube } from './facts/choose';
import { asDashboardReader } from './facts/reader';
import { describeColumn } from './measure-columns';
import { clockOf } from './plan/plan';
import { isBounded, momentsOf, readSpan } from './plan/spans';
import { DEFAULT_LIMIT } from './result';
import { likeForLike } from './like-for-like';
import { checkedPlan } from './run';
import { withReader } from './store/reader';

/** A query's rows for programs: figures as exact decimal text, and no categories. */
export interface ExactResult {
  measures: MeasureColumn[];
  rows: { labels: (string | null)[]; figures: (string | null)[] }[];
  /** How many rows there are before the limit and offset. */
  total: number;
}

export function runExactQuery(
  services: Services,
  actor: Actor,
  query: Query,
  signal?: AbortSignal,
): Promise<ExactResult> {
  const { limit = DEFAULT_LIMIT, offset = 0 } = query;
  return withReader(services, asDashboardReader(actor), signal, async (records) => {
    const { reader, unfiltered } = await chooseCube(records, query);
    // These rows have nowhere to say that a filter was left out.
    if (unfiltered[0]) throw new Refusal(messages.cannotFilter(unfiltered[0]));
    const clock = clockOf(services, actor, query.timezone);
    const plan = checkedPlan(reader, await likeForLike(reader, query, clock), clock);
    const table = await tabulate(reader, plan);
    const shown = table.columns.slice(0, plan.shown);
    // As in SQL, a query with no grouping has its one row even without records.
    const isBare = table.axes.length === 0 && table.rows.length === 0 && plan.having.length === 0;
    const rows = isBare ? [{ keys: [], figures: [] }] : table.rows;
    return {
      measures: await Promise.all(shown.map((column) => describeColumn(reader, column, table))),
      rows: rows.slice(offset, offset + limit).map(({ keys, figures }) => ({
        labels: table.axes.map((axis, at) => axis.category(keys[at] ?? null).value),
        figures: shown.map(
          ({ term, divisor }, at) =>
            figures[at]?.exact?.toFixed() ?? (term.source === 'count' && !divisor ? '0' : null),
        ),
      })),
      total: rows.length,
    };
  });
}

/** The first and last moment of a range, or undefined for all time. */
export function resolveMoments(
  services: Services,
  actor: Actor,
  choice: RangeChoice,
  timeZone?: string,
): DateRange | undefined {
  const span = readSpan(choice, clockOf(services, actor, timeZone));
  return isBounded(span) ? momentsOf(span) : undefined;
}
