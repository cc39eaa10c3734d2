import {
  ALL_TIME,
  formatRange,
  groupingsOf,
  hasValues,
  presented,
  unitLabel,
  withFilters,
  type Filter,
  type QueryResult,
} from 'tessera-esg/registry';
import { frameOf } from '../../../../contract/scope';
import type { ViewChart } from '../../../../contract/views';
import { Refusal } from '../../../platform/errors';
import { asAmounts, ask, askedBy, onlyBy, type Asked, type Sight } from '../charts';
import { messages } from '../messages';
import { noteOnly, type Block } from './blocks';
import { blockOf, MOST_COLUMNS } from './result-blocks';

/** More series than fit side by side on a phone. */
function isTooWide({ groupings: [, second, third], measures }: QueryResult): boolean {
  if (!second) return false;
  return Boolean(third) || measures.length > 1 || second.categories.length > MOST_COLUMNS;
}

/** The dates of a chart that does not follow those at the head of the mail. */
function ownDates(
  { showing }: Sight,
  { queries }: Asked,
  { dateRange }: QueryResult,
): string | undefined {
  const choice = queries.main.timeDimensions?.find((each) => each.dateRange)?.dateRange ?? ALL_TIME;
  if (choice === showing.dateRange) return undefined;
  return dateRange ? formatRange(dateRange) : ALL_TIME;
}

/** `unit` narrows it to one kind of unit, where its records mix several. */
async function blocksFor(
  sight: Sight,
  title: string,
  asked: Asked,
  unit?: Filter,
): Promise<Block[]> {
  const { widget, options, queries } = asked;
  const narrowing = unit ? [unit] : [];
  const answers = await Promise.all(
    Object.entries(queries).map(async ([name, query]) => [
      name,
      await ask(sight, withFilters(query, narrowing)),
    ]),
  );
  const data = presented(Object.fromEntries(answers), options);
  const { main } = data;

  const kinds = main.measures.find(({ mixedUnits }) => mixedUnits)?.mixedUnits;
  const mixedRow = main.rows.some(({ reasons }) => reasons?.includes('mixedUnits'));
  if (kinds && !unit && (mixedRow || !widget.unitPerRow || isTooWide(main))) {
    const apart = kinds.map((kind) => {
      const name = `${title} (${kind.unit ? unitLabel(kind.unit) : messages.noUnit})`;
      return blocksFor(sight, name, asked, kind.filter);
    });
    return (await Promise.all(apart)).flat();
  }
  if (main.groupings.length > 0 && !hasValues(main))
    return [noteOnly(title, messages.noDataInRange)];

  const [first] = groupingsOf(queries.main);
  const merged =
    first &&
    isTooWide(main) &&
    (await ask(sight, withFilters(onlyBy(queries.main, first), narrowing)));
  const block = blockOf(
    title,
    merged ? presented({ main: merged }, asAmounts(options)).main : main,
  );
  const hidden = main.groupings.slice(1).map((grouping) => grouping.title);
  const unfiltered = sight.showing.filters.length > 0 && !frameOf(options).filterSensitive;
  const notes = [
    ownDates(sight, asked, main),
    unfiltered && messages.unfiltered,
    merged && messages.together(hidden.join(' or ')),
    widget.footnote?.(data),
  ].filter((note) => typeof note === 'string');
  return [{ ...block, notes: [...block.notes, ...notes] }];
}

/** A chart's figures. One that cannot be answered says why, and leaves its neighbours alone. */
export async function chartBlocks(sight: Sight, chart: ViewChart): Promise<Block[]> {
  try {
    const asked = askedBy(sight, chart);
    return asked ? await blocksFor(sight, chart.title, asked) : [];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [noteOnly(chart.title, error.message)];
  }
}
