import {
  arrangementAt,
  BREAKPOINTS,
  freeBox,
  isArranged,
  measureSlot,
  withChartType,
  type Arrangement,
  type Breakpoint,
  type Chart,
  type Query,
  type WidgetDefinition,
  type WidgetSize,
} from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import {
  completeQuery,
  sameValue,
  startedAfresh,
  titleFor,
  uniqueTitle,
} from '../../../contract/suggestions';
import { viewMessages, type Dashboard, type View } from '../../../contract/views';
import { messages } from './messages';

/** A view being edited. The functions here change one in place, inside an immer recipe. */
export interface Draft extends Omit<View, 'viewCharts'> {
  charts: Record<string, Chart>;
}

const byKey = (charts: View['viewCharts']): Draft['charts'] =>
  Object.fromEntries(charts.map(({ key, ...chart }) => [key, chart]));

export function toDraft({ viewCharts, ...view }: View): Draft {
  return { ...view, charts: byKey(viewCharts) };
}

export function fromDraft({ charts, ...view }: Draft): View {
  return { ...view, viewCharts: Object.entries(charts).map(([key, chart]) => ({ key, ...chart })) };
}

/** Takes over all that the builder edits, and leaves the view's identity and access alone. */
export function restore(draft: Draft, from: Dashboard & { viewTitle: string }): void {
  const { viewTitle, viewCharts, columns, dateRange, filters, filterBy } = from;
  Object.assign(draft, { viewTitle, columns, dateRange, filters, filterBy });
  draft.charts = byKey(viewCharts);
}

export function newKey(): string {
  return `c${crypto.getRandomValues(new Uint32Array(1)).join('')}`;
}

function otherTitles({ charts }: Draft, key: string): string[] {
  return Object.entries(charts).flatMap(([other, { title }]) => (other === key ? [] : [title]));
}

export function titleProblem(draft: Draft, key: string): string | undefined {
  const plain = (title = ''): string => title.trim().toLowerCase();
  const title = plain(draft.charts[key]?.title);
  if (!title) return messages.titleRequired;
  return otherTitles(draft, key).map(plain).includes(title)
    ? viewMessages.chartTitleTaken
    : undefined;
}

/** Stores an arrangement, unless it is what the breakpoint shows already. */
export function arrange(draft: Draft, breakpoint: Breakpoint, arrangement: Arrangement): void {
  if (sameValue(arrangement, arrangementAt(draft.charts, breakpoint, draft.columns))) return;
  for (const [key, { layouts }] of Object.entries(draft.charts)) {
    if (!sameValue(layouts[breakpoint], arrangement[key])) layouts[breakpoint] = arrangement[key];
  }
}

export function resetArrangement(draft: Draft, breakpoint: Breakpoint): void {
  for (const chart of Object.values(draft.charts)) {
    const { [breakpoint]: dropped, ...kept } = chart.layouts;
    chart.layouts = kept;
  }
}

/** Adds a chart at the first free place of the largest layout. The smaller ones derive theirs. */
export function addChart(
  draft: Draft,
  key: string,
  chart: Chart,
  size: Pick<WidgetSize, 'w' | 'h'>,
): void {
  const taken = arrangementAt(draft.charts, 'lg', draft.columns);
  for (const [other, each] of Object.entries(draft.charts)) each.layouts.lg = taken[other];
  const others = otherTitles(draft, key);
  const isTaken = others.some((other) => other.toLowerCase() === chart.title.toLowerCase());
  draft.charts[key] = {
    ...chart,
    title: isTaken ? uniqueTitle(unnumbered(chart.title), others) : chart.title,
    layouts: { lg: freeBox(Object.values(taken), size, draft.columns.lg) },
  };
}

export function removeChart(draft: Draft, key: string): void {
  const { [key]: removed, ...kept } = draft.charts;
  draft.charts = kept;
}

const unnumbered = (title: string): string => title.replace(/ \(\d+\)$/, '');

interface Rebinding {
  before: WidgetDefinition | undefined;
  widget: WidgetDefinition;
  query: Query;
  fields: Fields;
}

/** Changes a chart's data or widget. A title that nobody wrote follows along. */
export function rebind(
  draft: Draft,
  key: string,
  { before, widget, query, fields }: Rebinding,
): void {
  const old = draft.charts[key];
  if (!old) return;
  const chart = { ...(before === widget ? old : withChartType(old, widget)) };
  const afresh = before !== widget && widget.starter && measureSlot(widget.slots);
  chart.query = (afresh ? startedAfresh : completeQuery)(widget, query, fields);
  if (!sameValue(old.query.measures?.[0], chart.query.measures?.[0])) {
    // A unit chosen for one measure would mislabel a plain count.
    const { unit, ...others } = chart.options;
    chart.options = others;
  }
  if (before && unnumbered(old.title) === titleFor(before, old.query, fields)) {
    chart.title = uniqueTitle(titleFor(widget, chart.query, fields), otherTitles(draft, key));
  }
  draft.charts[key] = chart;
  if (before !== widget) growToFit(draft, key, widget.size);
}

/** A tile too small for its new widget takes that widget's usual size. */
function growToFit(draft: Draft, key: string, size: WidgetSize): void {
  for (const breakpoint of BREAKPOINTS.filter((each) => isArranged(draft.charts, each))) {
    const box = draft.charts[key]?.layouts[breakpoint];
    if (!box) continue;
    const cols = draft.columns[breakpoint];
    if (box.h < size.minH) box.h = size.h;
    if (box.w < size.minW) box.w = Math.min(size.minW, cols);
    box.x = Math.min(box.x, cols - box.w);
  }
}
