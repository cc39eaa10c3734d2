import {
  COLUMNS,
  filterSchema,
  querySchema,
  rangeChoiceSchema,
  type Chart,
  type Options,
} from 'tessera-esg/registry';
import {
  array,
  boolean,
  mixed,
  number,
  object,
  string,
  type InferType,
  type ObjectSchema,
} from 'yup';
import { accountMessages } from './accounts';
import { download, endpoint, idOf, nothing } from './endpoint';
import { INSIGHT_NAMES, INSIGHT_PAGES, insightLink, isInsight } from './insights';
import { listQuery, total } from './lists';
import { READS_DASHBOARDS, READS_FIGURES, type Permission, type Requirement } from './permissions';

export const viewMessages = {
  notFound: 'View not found',
  titleTaken: 'Existing report view title. Report view titles must be unique.',
  chartTitleTaken: 'Existing chart title. Chart title must be unique.',
  chartKeyTaken: 'Two charts have the same key.',
  outsideGrid: (title: string, breakpoint: string): string =>
    `"${title}" stands outside the ${breakpoint} grid.`,
  badOptions: (title: string, reason: string): string => `"${title}" cannot be saved. ${reason}`,
  unknownGroup: (name: string): string => `There is no user group called "${name}".`,
  builtIn: 'A corporate dashboard cannot be deleted.',
  notAView: 'A corporate dashboard cannot be bookmarked or pinned.',
  noDefault: 'Only a corporate dashboard has a default to go back to.',
  unknownTemplate: (name: string): string => `There is no dashboard template called "${name}".`,
  copyOf: (title: string): string => `Copy of ${title}`,
  fullReport: 'View Full Report',
  nothingToShow: 'This data set has no confirmed records that you can see.',
};

/** The corporate and insight dashboards, and the permission that shows each. */
export const PAGES = {
  dashboard: 'corporate_dashboard_read',
  environment: 'corporate_environment_read',
  social: 'corporate_social_read',
  governance: 'corporate_governance_read',
  suppliers: 'corporate_supplier_read',
  partners: 'manage_suppliers',
  ...INSIGHT_PAGES,
} satisfies Record<string, Permission>;
export type PageName = keyof typeof PAGES;
/** The pages that uploads fill. */
const UPLOADED_PAGES = [
  'dashboard',
  'environment',
  'social',
  'governance',
  'suppliers',
] satisfies PageName[];
export type UploadedPage = (typeof UPLOADED_PAGES)[number];
export type CorporatePageName = UploadedPage | 'partners';
export const PAGE_NAMES = [...UPLOADED_PAGES, 'partners', ...INSIGHT_NAMES] satisfies PageName[];

export const MOST_CHARTS = 200;
export const MOST_OFFERED_FILTERS = 10;
export const LONGEST_TITLE = 120;
/** In characters of HTML. */
export const LONGEST_DESCRIPTION = 20_000;
export const DEFAULT_VIEW_RANGE = 'This year';

const title = string()
  .trim()
  .max(LONGEST_TITLE, accountMessages.tooLong)
  .required(accountMessages.required);

const cells = number().integer().max(100_000).required();
const box = object({ x: cells.min(0), y: cells.min(0), w: cells.min(1), h: cells.min(1).max(200) })
  .optional()
  .default(undefined);
const count = cells.min(1).max(96);

const isOptions = (value: unknown): value is Options =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A chart with the key that it keeps for life. */
export type ViewChart = Chart & { key: string };

export const viewChart: ObjectSchema<ViewChart> = object({
  key: string()
    .matches(/^[a-z\d][\w-]{0,39}$/i)
    .required(),
  chartType: string().max(60).required(),
  version: number().integer().min(1).required(),
  title: title.label('Chart title'),
  query: querySchema.required(),
  options: mixed(isOptions).required(),
  layouts: object({ lg: box, md: box, sm: box, xs: box, xxs: box }),
});

export const labelledFilter = object({ label: string().max(500).required(), filter: filterSchema });
export type LabelledFilter = InferType<typeof labelledFilter>;

const columns = object({ lg: count, md: count, sm: count, xs: count, xxs: count });
const filters = array(labelledFilter).max(20);
const filterBy = array(string().max(200).required()).max(MOST_OFFERED_FILTERS);

export const dashboard = object({
  viewCharts: array(viewChart).max(MOST_CHARTS).default([]),
  columns: columns.default(COLUMNS),
  /** The dates that it opens on. Without them, it follows the reader's own choice. */
  dateRange: rangeChoiceSchema,
  /** Always applied, such as the data set that it was built from. */
  filters: filters.default([]),
  /** The groupings that its filter bar offers at once. */
  filterBy: filterBy.default([]),
});
export type Dashboard = InferType<typeof dashboard>;

export const BLANK_DASHBOARD: Dashboard = {
  viewCharts: [],
  columns: COLUMNS,
  filters: [],
  filterBy: [],
};

export const viewTitle = title.label('Title');

/** The groups that may open a view. None means everyone. */
const userGroups = array(string().max(120).required()).max(100);

/** What a view is called, and whom it is for. */
export const viewDetails = object({
  viewTitle,
  /** HTML, which the server sanitises. */
  viewDescription: string()
    .max(LONGEST_DESCRIPTION, '${path} is too long. Shorten it, or use less formatting.')
    .nullable()
    .label('Description'),
  isSupplier: boolean(),
  userGroups,
});

const newView = dashboard.concat(viewDetails).shape({ userGroups: userGroups.default([]) });
export type NewView = InferType<typeof newView>;

const revision = number().integer().required();

/** What is left out stays as it is, but for `dateRange`, which always goes with `viewCharts`. */
const viewEdit = viewDetails.shape({
  dateRange: rangeChoiceSchema,
  viewCharts: array(viewChart).max(MOST_CHARTS),
  columns: columns.optional().default(undefined),
  filters,
  filterBy,
  revision,
});
export type ViewEdit = InferType<typeof viewEdit>;

export const view = newView.shape({
  viewId: idOf('view'),
  revision,
  page: string().oneOf(PAGE_NAMES).nullable().defined(),
  viewDescription: string().nullable().defined(),
  isSupplier: boolean().required(),
  /** By this user. Like `pinned`, it has a call of its own and stands outside the revision. */
  bookmarked: boolean().required(),
  /** To the partner section, for everyone. */
  pinned: boolean().required(),
  /** A corporate dashboard that is as shipped, and so follows each release. */
  isDefault: boolean().required(),
});
export type View = InferType<typeof view>;

const viewSummary = view
  .pick([
    'viewId',
    'viewTitle',
    'viewDescription',
    'userGroups',
    'isSupplier',
    'bookmarked',
    'pinned',
  ])
  .shape({ charts: number().required(), updatedAt: string().required() });
export type ViewSummary = InferType<typeof viewSummary>;

/** The pages of summary cards, and the permissions that show each. */
export const SECTIONS = {
  bookmarks: 'insights_reports_read',
  partner: 'insights_supplier',
  supplier: ['insights_reports_read', 'insights_supplier'],
} satisfies Record<string, Requirement>;
export type SectionName = keyof typeof SECTIONS;
const SECTION_NAMES = ['bookmarks', 'partner', 'supplier'] satisfies SectionName[];

/** With `insights_supplier` alone, only pinned views and supplier views open. */
export const OPENS_VIEWS: readonly Permission[] = SECTIONS.supplier;

const summaryCard = view.pick(['viewId', 'isSupplier', 'bookmarked', 'pinned']).shape({
  title: string().required(),
  description: string().nullable().defined(),
  descriptionEnabled: boolean().required(),
  link: string().required(),
  linkText: string().required(),
  /** The view's headline chart. Null when it has no chart of figures. */
  chartData: object({
    props: viewChart.shape({ chartDescriptionEnabled: boolean().required() }),
    /** The chart's rows, labels first, over the view's own dates or else this year. */
    values: array(array(mixed<string | number>().nullable().defined()).required()).required(),
    dateRange: rangeChoiceSchema,
    filters: filters.required(),
  }).nullable(),
});
export type SummaryCard = InferType<typeof summaryCard>;

const template = object({
  name: string().required(),
  title: string().required(),
  description: string().required(),
});
export type Template = InferType<typeof template>;

export type Linkable = Pick<View, 'viewId' | 'viewTitle'> & { isSupplier?: boolean };

/** Where the page shows a view. */
export function viewLink({ viewId, viewTitle, isSupplier }: Linkable): string {
  const section = isSupplier ? '/insights/supplier' : '/insights/reports/bookmarks';
  return `${section}/${viewId}?${new URLSearchParams({ view: viewTitle })}`;
}

/** The same, for a corporate dashboard too. */
export function dashboardLink(view: Linkable & Pick<View, 'page'>): string {
  if (view.page === 'partners') return '/management/partners?type=dashboard';
  if (isInsight(view.page)) return insightLink(view.page);
  return view.page ? `/general/${view.page}` : viewLink(view);
}

/** The search parameter that opens a dashboard's summaries and alerts. */
export const MAIL_PARAMETER = 'mail';

const byPage = object({ page: string().oneOf(PAGE_NAMES).required() });
const byId = object({ id: idOf('view') });

export const EDITS_DASHBOARDS: readonly Permission[] = [
  'insights_reports_create',
  'corporate_dashboard_write',
];

export function editPermission({ page }: Pick<View, 'page'>): Permission {
  return page ? 'corporate_dashboard_write' : 'insights_reports_create';
}

export const viewsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/insights-views',
    summary: 'The views that the user may open.',
    access: 'insights_reports_read',
    request: object({ query: listQuery(['viewTitle', 'updatedAt']) }),
    response: object({
      data: object({
        defaultDateRange: string().required(),
        views: array(viewSummary).required(),
        total,
      }),
    }),
  }),
  summary: endpoint({
    method: 'GET',
    path: '/api/insights-views/summary',
    summary: "Summary cards of the user's bookmarks, or of the pinned or the supplier views.",
    access: OPENS_VIEWS,
    request: object({
      query: listQuery(['viewTitle', 'updatedAt']).shape({
        section: string().oneOf(SECTION_NAMES),
        /** False leaves `values` empty, for a caller that runs the charts' queries itself. */
        values: boolean(),
      }),
    }),
    response: object({ data: array(summaryCard).required(), total }),
  }),
  templates: endpoint({
    method: 'GET',
    path: '/api/dashboard-templates',
    summary: 'The dashboards that a new view can start from.',
    access: 'insights_reports_create',
    request: nothing,
    response: object({ templates: array(template).required() }),
  }),
  get: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id',
    summary: 'A view with its charts.',
    access: OPENS_VIEWS,
    request: object({ params: byId }),
    response: view,
  }),
  page: endpoint({
    method: 'GET',
    path: '/api/corporate-dashboards/:page',
    summary: 'The view behind a corporate dashboard.',
    access: READS_FIGURES,
    request: object({ params: byPage }),
    response: view,
  }),
  dataTemplate: endpoint({
    method: 'GET',
    path: '/api/corporate-dashboards/:page/template',
    summary: 'A CSV file to fill in, with the rows that a corporate dashboard shows.',
    access: READS_DASHBOARDS,
    request: object({ params: object({ page: string().oneOf(UPLOADED_PAGES).required() }) }),
    response: download,
  }),
  create: endpoint({
    method: 'POST',
    path: '/api/insights-views',
    summary: 'Create a view. A `template` gives it its charts.',
    access: 'insights_reports_create',
    request: object({ body: newView.shape({ template: string().max(60) }) }),
    response: object({ perspective: view }),
    example: { body: { viewTitle: 'Energy' } },
  }),
  build: endpoint({
    method: 'POST',
    path: '/api/insights-views/from-data-set/:id',
    summary: 'Create a view that shows a confirmed data set.',
    access: 'insights_reports_create',
    request: object({ params: object({ id: idOf('dataSet') }) }),
    response: object({ perspective: view }),
  }),
  duplicate: endpoint({
    method: 'POST',
    path: '/api/insights-views/:id/duplicate',
    summary: 'Copy a view under a free title.',
    access: 'insights_reports_create',
    request: object({ params: byId }),
    response: object({ perspective: view }),
  }),
  bookmark: endpoint({
    method: 'PUT',
    path: '/api/insights-views/bookmark/:id',
    summary: "Add a view to the user's own bookmarks, or take it out.",
    access: 'insights_reports_read',
    request: object({ params: byId, body: object({ bookmarked: boolean().required() }) }),
    response: object({ data: nothing }),
    example: { body: { bookmarked: true } },
  }),
  pin: endpoint({
    method: 'PUT',
    path: '/api/insights-views/pin/:id',
    summary: 'Pin a view to the partner section, or unpin it.',
    access: 'insights_reports_create',
    request: object({ params: byId, body: object({ pinned: boolean().required() }) }),
    response: object({ data: nothing }),
    example: { body: { pinned: true } },
  }),
  reset: endpoint({
    method: 'POST',
    path: '/api/insights-views/:id/reset',
    summary: 'Put a corporate dashboard back as it is shipped. A stale revision answers 409.',
    access: 'corporate_dashboard_write',
    request: object({ params: byId, body: object({ revision }) }),
    response: object({ data: view }),
    example: { body: { revision: 1 } },
  }),
  update: endpoint({
    method: 'PUT',
    path: '/api/insights-views/:id',
    summary: 'Change a view. What is left out stays. A stale revision answers 409.',
    access: EDITS_DASHBOARDS,
    request: object({ params: byId, body: viewEdit }),
    response: object({ data: view }),
    example: { body: { viewTitle: 'Energy by site', revision: 1 } },
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/api/insights-views/:id',
    summary: 'Delete a view.',
    access: 'insights_reports_create',
    request: object({ params: byId }),
    response: object({ viewId: idOf('view') }),
  }),
};
