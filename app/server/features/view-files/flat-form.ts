import { BREAKPOINTS, COLUMNS, type Columns, type Registry } from 'tessera-esg/registry';
import { uniqueTitle } from '../../../contract/suggestions';
import type { Dashboard } from '../../../contract/views';
import { isRecord, rewritten, type Json } from './json';

// The portal's older form of a chart: display options beside its other fields, on a wider grid.

/** They say where a chart was kept or what it last showed. Units belong to its indicators here. */
const NOT_OPTIONS = ['Id', 'id', 'pId', 'data', 'loadResponses', 'unitType', 'titleEnabled'];
const ALIGNMENTS: Record<string, string> = { left: 'start', right: 'end' };
const LABELS = /\.(kpi|category|subCategory|subSection)$/;
const WIDE_GRID = 40;

function fromCubeQuery(query: unknown): unknown {
  if (!isRecord(query)) return query;
  const { measures = [], dimensions = [], order, filters } = query;
  if (!Array.isArray(measures) || !Array.isArray(dimensions)) return query;
  const isLabel = (member: unknown): boolean => LABELS.test(String(member));
  const withMember = (part: unknown): unknown => {
    if (!isRecord(part) || !part.dimension) return part;
    const { dimension, ...filter } = part;
    return { member: dimension, ...filter };
  };
  return {
    ...query,
    measures: measures.filter((member) => !isLabel(member)),
    dimensions: [...new Set([...dimensions, ...measures.filter(isLabel)])],
    order: isRecord(order) ? Object.entries(order) : order,
    filters: rewritten(filters, withMember),
  };
}

/** Charts that have no `options` get them from their other fields. */
export function nested(charts: unknown[], registry: Registry): unknown[] {
  const taken = charts.map((chart) => (isRecord(chart) ? String(chart.title) : ''));
  return charts.map((chart, at) => {
    if (!isRecord(chart) || 'options' in chart) return chart;
    const { key, chartType, version = 1, title, query = {}, layouts = {}, ...flat } = chart;
    const widget = registry.get(String(chartType));
    const given = Object.entries(flat).filter(
      ([name, value]) => !NOT_OPTIONS.includes(name) && value !== null,
    );
    const options: Json = Object.fromEntries(given);
    if (flat.titleEnabled === false || (!title && !widget?.frameless)) options.hideTitle = true;
    if (typeof flat.titleAlignment === 'string')
      options.titleAlignment = ALIGNMENTS[flat.titleAlignment] ?? flat.titleAlignment;
    if (!title) taken[at] = uniqueTitle(widget?.title ?? String(chartType), taken);
    return {
      key: String(key ?? flat.Id ?? flat.id ?? `c${at + 1}`),
      chartType,
      version,
      title: title || taken[at],
      query: fromCubeQuery(query ?? {}),
      options,
      layouts,
    };
  });
}

/** Brings a 40-column layout, or one too wide for a grid that it does not name, to our columns. */
export function onOurGrid<T extends Dashboard>(view: T, named: Partial<Columns> = {}): T {
  let { viewCharts, columns } = view;
  for (const breakpoint of BREAKPOINTS) {
    const ours = COLUMNS[breakpoint];
    const edges = viewCharts.map(({ layouts: { [breakpoint]: box } }) => (box ? box.x + box.w : 0));
    const widest = Math.max(0, ...edges);
    const isWide = named[breakpoint]
      ? named[breakpoint] === WIDE_GRID && widest <= WIDE_GRID
      : widest > ours;
    if (!isWide) continue;
    const theirs =
      named[breakpoint] ?? (ours === COLUMNS.lg ? Math.max(widest, WIDE_GRID) : widest);
    const scaled = (edge: number): number => Math.round((edge * ours) / theirs);
    columns = { ...columns, [breakpoint]: ours };
    viewCharts = viewCharts.map((chart) => {
      const box = chart.layouts[breakpoint];
      if (!box) return chart;
      const x = Math.min(scaled(box.x), ours - 1);
      const w = Math.max(1, scaled(box.x + box.w) - x);
      return { ...chart, layouts: { ...chart.layouts, [breakpoint]: { ...box, x, w } } };
    });
  }
  return { ...view, viewCharts, columns };
}
