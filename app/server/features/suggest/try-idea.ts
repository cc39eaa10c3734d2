import {
  formatRange,
  groupingsOf,
  hasValues,
  memberOf,
  monthEnd,
  monthStart,
  widgetQueries,
  withDates,
  withFilters,
  withGroupings,
  type DateRange,
  type Filter,
  type Query,
  type QueryResult,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { suggestMessages as messages, type Suggestion } from '../../../contract/suggest';
import { titleFor } from '../../../contract/suggestions';
import { Refusal } from '../../platform/errors';
import { MOST_GROUPS } from '../query';
import { VERY_LONG_LIST, type Idea } from './ideas';

/** The dashboard that a chart would go on, as one user sees it. */
export interface Stage {
  fields: Fields;
  filters: Filter[];
  dates?: DateRange;
  run(query: Query): Promise<QueryResult>;
}

async function answerTo(
  { widget, query, options }: Idea,
  stage: Stage,
): Promise<QueryResult | undefined> {
  const dated = query.timeDimensions ? query : withDates(query, stage.dates);
  const { main } = widgetQueries(
    widget,
    withFilters(dated, stage.filters),
    widget.options.cast(options),
  );
  if (!main) return undefined;
  // Ranking a very long list is slow, and its total tells as well whether there are records.
  const [only, other] = groupingsOf(main);
  const values =
    stage.fields.groupings.find(({ member }) => only && member === memberOf(only))?.values ?? 0;
  const long = !other && values > VERY_LONG_LIST && values <= MOST_GROUPS;
  return stage.run(long ? withGroupings(main, []) : main);
}

/** Earlier figures alone are not what was asked for. */
function hasFigures(result: QueryResult): boolean {
  return !result.available && hasValues(result);
}

/** The chart, if it has something to show: on the dates asked for, or else on those that have records. */
async function tried(idea: Idea, stage: Stage): Promise<Suggestion | undefined> {
  const { widget, options, added } = idea;
  let { query } = idea;
  let result = await answerTo(idea, stage);
  let note: string | undefined;
  // All time has nothing before it, so a comparison is of the last year with records.
  const unbounded = 'comparison' in options && !result?.dateRange;
  const other = unbounded ? stage.fields.dateRange : result?.available;
  if (result && other) {
    const from = 'comparison' in options ? `${other[1].slice(0, 4)}-01-01` : monthStart(other[0]);
    const dates: DateRange = [from, monthEnd(other[1])];
    if (result.dateRange)
      note = messages.otherDates(formatRange(result.dateRange), formatRange(dates));
    query = withDates(query, dates);
    result = await answerTo({ ...idea, query }, stage);
  }
  if (!result || !hasFigures(result)) return undefined;
  const at = result.groupings.findIndex(({ member }) => member === added);
  if (at >= 0 && new Set(result.rows.map((row) => row.at[at])).size < 2) return undefined;
  const title = titleFor(widget, query, stage.fields);
  return { chartType: widget.type, version: widget.version, title, query, options, note };
}

/** A query that is refused, such as for having too many groups, is no suggestion. */
export async function tryIdea(idea: Idea, stage: Stage): Promise<Suggestion | undefined> {
  try {
    return await tried(idea, stage);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
