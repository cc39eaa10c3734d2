import {
  arrangementAt,
  bindSlots,
  DATE,
  groupingsOf,
  inReadingOrder,
  labelledRows,
  slotQuery,
  withFilters,
  type Query,
  type Registry,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import type { ListQuery } from '../../../contract/lists';
import {
  DEFAULT_VIEW_RANGE,
  SECTIONS,
  viewLink,
  viewMessages as messages,
  type SectionName,
  type SummaryCard,
  type View,
  type ViewChart,
  type ViewSummary,
} from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { runQuery } from '../query';
import { listViews, type ListedView } from './store';
import { insist } from './views';

export function toSummary(view: ListedView): ViewSummary {
  const { viewCharts, columns, dateRange, filters, filterBy, page, revision, isDefault, ...rest } =
    view;
  return { ...rest, charts: viewCharts.length };
}

interface Headline {
  chart: ViewChart;
  widget: WidgetDefinition;
}

/** The first chart that breaks a figure down, or else the first figure. */
function headlineOf({ viewCharts, columns }: View, registry: Registry): Headline | undefined {
  const charts = Object.fromEntries(viewCharts.map((chart) => [chart.key, chart]));
  const drawn = inReadingOrder(Object.entries(arrangementAt(charts, 'lg', columns))).flatMap(
    ([key]) => {
      const chart = charts[key];
      const widget = chart?.query.measures?.length ? registry.get(chart.chartType) : undefined;
      const shows =
        chart && widget && !widget.picks && bindSlots(widget.slots, chart.query).complete;
      return shows ? [{ chart, widget }] : [];
    },
  );
  const breaksDown = ({ chart, widget }: Headline): boolean =>
    groupingsOf(slotQuery(widget.slots, chart.query)).length > 0;
  return drawn.find(breaksDown) ?? drawn[0];
}

function queryOf(
  { chart, widget }: Headline,
  { filters, dateRange = DEFAULT_VIEW_RANGE }: View,
): Query {
  const query = withFilters(
    slotQuery(widget.slots, chart.query),
    filters.map(({ filter }) => filter),
  );
  const dates = query.timeDimensions ?? [];
  if (chart.options.timeInsensitive || dates.some((own) => own.dateRange)) return query;
  return { ...query, timeDimensions: [...dates, { dimension: DATE, dateRange }] };
}

type CardQuery = ListQuery & { section?: SectionName; values?: boolean };

export async function summaryCards(
  services: Services,
  actor: Actor,
  { section = 'bookmarks', values = true, ...list }: CardQuery,
): Promise<{ data: SummaryCard[]; total: number }> {
  insist(actor, SECTIONS[section]);

  async function chartDataOf(view: View): Promise<SummaryCard['chartData']> {
    const headline = headlineOf(view, services.registry);
    if (!headline) return null;
    const { chart } = headline;
    // One chart that can no longer be answered must not take the other cards with it.
    const rows = values
      ? await runQuery(services, actor, queryOf(headline, view)).then(
          labelledRows,
          (error: unknown) => {
            if (error instanceof Refusal) return [];
            throw error;
          },
        )
      : [];
    return {
      props: { ...chart, chartDescriptionEnabled: Boolean(chart.options.description) },
      values: rows,
      dateRange: view.dateRange,
      filters: view.filters,
    };
  }

  const { views, total } = await listViews(actor, { sort: 'viewTitle', ...list }, section);
  const cards = views.map(async (view): Promise<SummaryCard> => {
    const { viewId, isSupplier, bookmarked, pinned } = view;
    return {
      ...{ viewId, isSupplier, bookmarked, pinned },
      title: view.viewTitle,
      description: view.viewDescription,
      descriptionEnabled: view.viewDescription !== null,
      link: viewLink(view),
      linkText: messages.fullReport,
      chartData: await chartDataOf(view),
    };
  });
  return { data: await Promise.all(cards), total };
}
