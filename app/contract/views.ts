import {
  COLUMNS,
  filterSchema,
  querySchema,
  rangeChoiceSchema,
  type Chart,
  type Options,
} from 'tessera-esg/registry';
import { array, mixed, number, object, string, type InferType, type ObjectSchema } from 'yup';
import { accountMessages } from './accounts';
import { endpoint, idOf } from './endpoint';
import { listQuery, total } from './lists';
import { READS_DASHBOARDS, type Permission } from './permissions';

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
  nothingToShow: 'This data set has no confirmed records that you can see.',
};

/** The corporate dashboards, and the permission that shows each. */
export const PAGES = {
  dashboard: 'corporate_dashboard_read',
  environment: 'corporate_environment_read',
  social: 'corporate_social_read',
  governance: 'corporate_governance_read',
} satisfies Record<string, Permission>;
export type PageName = keyof typeof PAGES;
const PAGE_NAMES = ['dashboard', 'environment', 'social', 'governance'] satisfies PageName[];

export const MOST_CHARTS = 200;
export const MOST_OFFERED_FILTERS = 10;
export const LONGEST_TITLE = 120;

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

const viewChart: ObjectSchema<ViewChart> = object({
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

const labelledFilter = object({ label: string().max(500).required(), filter: filterSchema });
export type LabelledFilter = InferType<typeof labelledFilter>;

export const dashboard = object({
  viewCharts: array(viewChart).max(MOST_CHARTS).default([]),
  columns: object({ lg: count, md: count, sm: count, xs: count, xxs: count }).default(COLUMNS),
  /** The dates that it opens on. Without them, it follows the reader's own choice. */
  dateRange: rangeChoiceSchema,
  /** Always applied, such as the data set that it was built from. */
  filters: array(labelledFilter).max(20).default([]),
  /** The groupings that its filter bar offers at once. */
  filterBy: array(string().max(200).required()).max(MOST_OFFERED_FILTERS).default([]),
});
export type Dashboard = InferType<typeof dashboard>;

export const BLANK_DASHBOARD: Dashboard = {
  viewCharts: [],
  columns: COLUMNS,
  filters: [],
  filterBy: [],
};

export const viewTitle = title.label('Title');

const newView = dashboard.shape({
  viewTitle,
  /** The groups that may open it. None means everyone. */
  userGroups: array(string().max(120).required()).max(100).default([]),
});
export type NewView = InferType<typeof newView>;

const viewEdit = newView.shape({ revision: number().integer().required() });
export type ViewEdit = InferType<typeof viewEdit>;

const view = viewEdit.shape({
  viewId: idOf('view'),
  page: string().oneOf(PAGE_NAMES).nullable().defined(),
});
export type View = InferType<typeof view>;

const viewSummary = view.pick(['viewId', 'viewTitle', 'userGroups']).shape({
  charts: number().required(),
  updatedAt: string().required(),
});
export type ViewSummary = InferType<typeof viewSummary>;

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
  get: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id',
    summary: 'A view with its charts.',
    access: 'insights_reports_read',
    request: object({ params: byId }),
    response: view,
  }),
  page: endpoint({
    method: 'GET',
    path: '/api/corporate-dashboards/:page',
    summary: 'The view behind a corporate dashboard.',
    access: READS_DASHBOARDS,
    request: object({ params: object({ page: string().oneOf(PAGE_NAMES).required() }) }),
    response: view,
  }),
  create: endpoint({
    method: 'POST',
    path: '/api/insights-views',
    summary: 'Create a view.',
    access: 'insights_reports_create',
    request: object({ body: newView }),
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
  update: endpoint({
    method: 'PUT',
    path: '/api/insights-views/:id',
    summary: 'Replace a view. A stale revision answers 409.',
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
