import {
  ALL_TIME,
  coverageText,
  emissionNoteTexts,
  formatRange,
  hasValues,
  presented,
  unitLabel,
  withFilters,
  type Filter,
  type QueryResult,
} from 'tessera-esg/registry';
import { queryMessages } from '../../../../contract/query';
import { categoriesOf } from '../../../../../widgets/kit/results';
import { frameOf } from '../../../../contract/scope';
import type { ViewChart } from '../../../../contract/views';
import { Refusal } from '../../../platform/errors';
import {
  asAmounts,
  ask,
  askedBy,
  leadingGrouping,
  onlyBy,
  type Asked,
  type Sight,
} from '../charts';
import { messages } from '../messages';
import { noteOnly, type Block } from './blocks';
import { blockOf, MOST_COLUMNS } from './result-blocks';

/** More series than fit side by side on a phone. */
function isTooWide({ groupings: [, second, third], measures }: QueryResult): boolean {
  if (!second) return false;
  return Boolean(third) || measures.length > 1 || second.categories.length > MOST_COLUMNS;
}

/** A row for each combination, under all of its labels. */
function flattened(result: QueryResult): QueryResult {
  const { groupings, rows } = result;
  const categories = rows.map((row) => {
    const parts = categoriesOf(result, row);
    const label = parts.map((part) => part.label).join(' · ');
    return { value: label, label, filter: { and: parts.map(({ filter }) => filter) } };
  });
  const title = groupings.map((grouping) => grouping.title).join(' · ');
  const granularity = groupings.find((grouping) => grouping.granularity)?.granularity;
  return {
    ...result,
    groupings: [{ member: '', title, granularity, categories }],
    rows: rows.map((row, at) => ({ ...row, at: [at] })),
  };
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

  const first = leadingGrouping(queries.main);
  // Parts that add up can give way to their totals. An average of them is on no dashboard.
  const addsUp = isTooWide(main) && main.measures.every(({ additive }) => additive);
  const merged =
    first && addsUp && (await ask(sight, withFilters(onlyBy(queries.main, first), narrowing)));
  const shown = merged ? presented({ main: merged }, asAmounts(options)).main : main;
  const block = blockOf(title, isTooWide(shown) ? flattened(shown) : shown);
  const hidden = main.groupings
    .filter(({ member }) => member !== shown.groupings[0]?.member)
    .map((grouping) => grouping.title);
  const unfiltered = sight.showing.filters.length > 0 && !frameOf(options).filterSensitive;
  const notes = [
    ownDates(sight, asked, main),
    unfiltered && messages.unfiltered,
    merged && messages.together(hidden.join(' or ')),
    widget.footnote?.(data),
    ...emissionNoteTexts(main.emissions ?? {}),
    main.coverage && coverageText(main.coverage),
    main.unfiltered && queryMessages.unfiltered(main.unfiltered),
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
