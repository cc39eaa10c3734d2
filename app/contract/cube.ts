import { GRANULARITIES, MAX_QUERY_ROWS } from 'tessera-esg/registry';
import { array, boolean, lazy, mixed, number, object, string, type InferType } from 'yup';
import { endpoint, nothing } from './endpoint';
import { READS_FIGURES } from './permissions';

export const cubeMessages = {
  notJson: 'The query is not valid JSON.',
  noMember: (member: string): string => `There is no member called "${member}".`,
  rangeAndComparison: 'One time dimension may have a compareDateRange, in place of its dateRange.',
  blending: 'Blended queries must all have the same granularity in their first time dimension.',
  needsMulti: 'Blending and compareDateRange need queryType=multi.',
};

const MOST_RESULTS = 24;
const UNKNOWN_KEY = '${path} has a key that queries do not take: ${properties}';
const members = array(string().required());
const range = lazy((value) =>
  Array.isArray(value) ? array(string().required()).min(1).max(2).required() : string(),
);

/** What is particular to Cube's format. Filters and order are checked once they are in ours. */
export const cubeQuerySchema = object({
  measures: members,
  dimensions: members,
  segments: members,
  timeDimensions: array(
    object({
      dimension: string().required(),
      granularity: string().oneOf(GRANULARITIES).nullable(),
      dateRange: range,
      compareDateRange: array(range).min(1).max(MOST_RESULTS),
    })
      .exact(UNKNOWN_KEY)
      .required(),
  ),
  filters: array(mixed()),
  order: mixed(),
  limit: number().integer().min(0).max(MAX_QUERY_ROWS).nullable(),
  offset: number().integer().min(0),
  total: boolean(),
  timezone: string(),
  // An answer is never stale, so there is nothing to renew.
  renewQuery: boolean(),
  responseFormat: string().oneOf(['default']),
})
  .exact(UNKNOWN_KEY)
  .strict()
  .required()
  .label('The query');
export type CubeQuery = InferType<typeof cubeQuerySchema>;

export const blendedQueriesSchema = array(cubeQuerySchema)
  .min(1)
  .max(MOST_RESULTS)
  .strict()
  .required();

const text = string().required();
const member = object({ name: text, title: text, shortTitle: text });
const dimension = member.shape({ type: text });
const measure = dimension.shape({
  aggType: text,
  drillMembers: members.required(),
  drillMembersGrouped: object({ measures: members.required(), dimensions: members.required() }),
});

const cube = object({
  name: text,
  title: text,
  type: text,
  measures: array(measure).required(),
  dimensions: array(dimension).required(),
  segments: array(member).required(),
});
export type Cube = InferType<typeof cube>;

/** One result of `query`, `data` and `annotation`; or with `queryType=multi`, a list of `results`. */
const loaded = mixed<object>().required();

const LOAD = {
  path: '/cubejs-api/v1/load',
  access: READS_FIGURES,
  response: loaded,
  cubeErrors: true,
};
const EXAMPLE = { measures: ['emissions.co2e'], dimensions: ['emissions.company'] };
const queryType = string().oneOf(['multi']);

export const cubeApi = {
  get: endpoint({
    ...LOAD,
    method: 'GET',
    summary: "Answer a query in Cube's format, given as JSON text.",
    request: object({ query: object({ query: text, queryType }) }),
    example: { query: { query: JSON.stringify(EXAMPLE) } },
  }),
  post: endpoint({
    ...LOAD,
    method: 'POST',
    summary: "Answer a query in Cube's format that is too long for an address.",
    request: object({ body: object({ query: mixed().required(), queryType }) }),
    example: { body: { query: EXAMPLE } },
  }),
  meta: endpoint({
    method: 'GET',
    path: '/cubejs-api/v1/meta',
    summary: 'The cubes, with their measures, dimensions and segments.',
    access: READS_FIGURES,
    request: nothing,
    response: object({ cubes: array(cube).required() }),
    cubeErrors: true,
  }),
};
