import {
  COLUMNS,
  DATE,
  GRID_GAP,
  memberOf,
  monthEnd,
  monthStart,
  OVER_TIME,
  ROW_HEIGHT,
  type DataShape,
  type DateRange,
  type Registry,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { Aggregation } from '../../../../contract/catalogue';
import type { Fields } from '../../../../contract/query';
import { categoryCount, titleFor, uniqueTitle } from '../../../../contract/suggestions';
import type { Dashboard, ViewChart } from '../../../../contract/views';
import { arrange, inEvenRows, inRows, type Wish } from './arrange';
import { chooseWidgets, type Choice } from './choose-widgets';
import { emissionIdeas } from './emission-ideas';
import { chartIdeas, headlineIdeas, type Idea, type Material } from './ideas';
import { peopleIdeas } from './people-ideas';
import { extrasOf, labelsOf, leadOf, subjectsOf } from './subjects';
import type { Survey } from './survey';

const MOST_FILTERS = 3;
/** More points than this need the whole width. */
const CROWDED = 200;
const LOOKUP = { rowPixels: 27, framePixels: 130, mostOnOnePage: 20, pagedHeight: 15 };
const LONGEST_NAME = 60;
/** A lone figure reads as a total unless its title says otherwise. */
const HOW: Partial<Record<Aggregation, string>> = { mean: 'average', median: 'median' };
const SAYS_HOW = /\b(average|avg|mean|median)\b/i;

type Draft = Wish & Omit<ViewChart, 'key' | 'layouts'>;

function heightOf({ size }: WidgetDefinition, shape: DataShape, hasTrends: boolean): number {
  if (shape.groupings === 0 && !hasTrends) return Math.max(size.minH, size.h - 1);
  if (!shape.exact) return size.h;
  if (shape.categories > LOOKUP.mostOnOnePage) return LOOKUP.pagedHeight;
  // Uncounted rows: a part period at each end of the dates, or (none).
  const rows = shape.categories + (shape.time ? 2 : 1);
  const pixels = rows * LOOKUP.rowPixels + LOOKUP.framePixels;
  return Math.max(size.minH, Math.ceil(pixels / (ROW_HEIGHT + GRID_GAP)));
}

function titleOf(
  { field, groupings, exact, note }: Idea,
  widget: WidgetDefinition,
  fields: Fields,
): string {
  const { title } = field;
  const name = title.length > LONGEST_NAME ? `${title.slice(0, LONGEST_NAME).trim()}…` : title;
  if (exact && groupings.includes(OVER_TIME)) return `${name} in figures`;
  const plain = titleFor(widget, { measures: [name], dimensions: groupings.map(memberOf) }, fields);
  const how = groupings.length === 0 && !SAYS_HOW.test(title) && HOW[field.aggregation];
  return [plain, how, note].filter(Boolean).join(', ');
}

function draftOf(choice: Choice, material: Material): Draft {
  const { field, groupings, dates, shape, widget, inOrder } = choice;
  const [first] = groupings;
  const wanted = {
    // A file that is too short for last year can still say what came just before.
    comparison: dates && groupings.length === 0 && 'previousPeriod',
  };
  const understood = Object.entries(wanted).filter(
    ([name, value]) => value && name in widget.options.fields,
  );
  return {
    chartType: widget.type,
    version: widget.version,
    title: choice.title ?? titleOf(choice, widget, material.fields),
    query: {
      measures: [field.measure],
      dimensions: groupings,
      ...(inOrder && first && { order: [[memberOf(first), 'asc']] }),
      ...(dates && { timeDimensions: [{ dimension: DATE, dateRange: dates }] }),
    },
    options: Object.fromEntries(understood),
    w: shape.time && shape.categories > CROWDED ? COLUMNS.lg : widget.size.w,
    h: heightOf(widget, shape, categoryCount(field, OVER_TIME) > 1),
  };
}

/** Records of whole months open on whole months, whichever day they are dated on. */
function datesOf({ dateRange, measures }: Fields): DateRange | undefined {
  if (!dateRange) return undefined;
  const [from, to] = dateRange;
  const monthly = measures.every(({ grain }) => ['month', 'quarter', 'year'].includes(grain));
  return monthly ? [monthStart(from), monthEnd(to)] : dateRange;
}

/**
 * A dashboard for these fields, with no questions asked. Undefined if they hold nothing to show.
 * It leads with emissions if the rules calculate any, in these `scopes`.
 */
export function designDashboard(
  all: Fields,
  survey: Survey,
  registry: Registry,
  scopes: string[] = [],
): Omit<Dashboard, 'filters'> | undefined {
  const emissions = emissionIdeas(all, scopes);
  const fields = emissions?.activity ?? all;
  const subjects = subjectsOf(fields);
  const lead = leadOf(subjects);
  if (!lead) return undefined;
  const labels = labelsOf(fields, survey, lead);
  const material = { fields, survey, subjects, extras: extrasOf(fields, subjects), lead, labels };
  const draft = (ideas: Idea[]): Draft[] =>
    chooseWidgets(ideas, registry).map((choice) => draftOf(choice, material));
  const people = peopleIdeas(fields);
  const ofEmissions = (ideas: Idea[] = []): Draft[] =>
    chooseWidgets(ideas, registry).map((choice) => draftOf(choice, { ...material, fields: all }));
  const rows = [
    ...inEvenRows(ofEmissions(emissions?.headlines)),
    ...inRows(ofEmissions(emissions?.charts)),
    ...inEvenRows(draft(people?.headlines ?? headlineIdeas(material))),
    ...inRows(draft(people?.charts ?? chartIdeas(material))),
  ];

  const viewCharts: ViewChart[] = [];
  for (const [{ chartType, version, title, query, options }, box] of arrange(rows)) {
    const taken = viewCharts.map((chart) => chart.title);
    viewCharts.push({
      key: `chart-${viewCharts.length + 1}`,
      chartType,
      version,
      title: uniqueTitle(title, taken),
      query,
      options,
      layouts: { lg: box },
    });
  }
  const filterBy =
    people?.filterBy ??
    labels.filter((label) => categoryCount(lead, label) > 1).slice(0, MOST_FILTERS);
  return { viewCharts, columns: COLUMNS, dateRange: datesOf(fields), filterBy };
}

/** `gas_use-2024-03.csv` is "Gas use 2024-03". */
export function titleOfFile(fileName: string): string {
  const words = fileName
    .replace(/\.[a-z]\w{1,3}$/i, '')
    .replace(/_|(?<!\d)-|-(?!\d)/g, ' ')
    .replace(/\s+/g, ' ')
    .trim()
    // A first word with no vowel is an abbreviation.
    .replace(/^[b-df-hj-np-tv-xz]{2,4}\b/, (letters) => letters.toUpperCase());
  return words ? words.charAt(0).toUpperCase() + words.slice(1) : fileName;
}
