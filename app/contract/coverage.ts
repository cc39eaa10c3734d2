import { array, boolean, number, object, string, type InferType } from 'yup';
import { endpoint, idOf } from './endpoint';
import { listQuery, total } from './lists';

/** `spread`: inside a figure for a quarter or a year. `none`: before the first record, or not yet due. */
export const COVERAGE_STATES = ['reported', 'spread', 'gap', 'outlier', 'none'] as const;
export type CoverageState = (typeof COVERAGE_STATES)[number];

const count = number().integer().required();
const month = string().matches(/^[12]\d{3}-(0[1-9]|1[0-2])$/, '${path} must be a month: 2024-03');

const row = object({
  /** Null for records that name none. */
  location: string().nullable().defined(),
  /** One for each of `months`. */
  cells: array(
    object({
      state: string().oneOf(COVERAGE_STATES).required(),
      value: number().nullable().defined(),
    }).required(),
  ).required(),
});

const query = listQuery([]).shape({
  /** The last of the twelve months. Left out, it is the latest with records. */
  until: month,
  /** Only the locations with a gap or an outlier in those months. */
  faulty: boolean(),
});
export type CoverageQuery = InferType<typeof query>;

const coverage = object({
  /** None when the user sees no records of the indicator. */
  months: array(month.required()).required(),
  hasEarlier: boolean().required(),
  hasLater: boolean().required(),
  unit: string().nullable().defined(),
  /** Of all locations in those months, whatever the search. `due` and the rest count cells. */
  summary: object({ locations: count, due: count, gaps: count, outliers: count }).required(),
  items: array(row.required()).required(),
  total,
});
export type Coverage = InferType<typeof coverage>;

export const coverageApi = {
  coverage: endpoint({
    method: 'GET',
    path: '/api/indicators/:id/coverage',
    summary: 'Which locations have reported an indicator in each of twelve months, with outliers.',
    access: 'manage_datasets_read',
    request: object({ params: object({ id: idOf('indicator') }), query }),
    response: coverage,
  }),
};
