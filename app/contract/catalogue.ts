import { GOOD_DIRECTIONS } from 'tessera-esg/registry';
import { array, number, object, string, type InferType } from 'yup';
import { endpoint, idOf } from './endpoint';
import { listQuery, total } from './lists';

export const catalogueMessages = {
  noIndicator: 'Indicator not found',
  nameTaken: (name: string): string => `Another indicator is, or was, called "${name}".`,
  ratioNeedsSides: (name: string): string =>
    `"${name}" is a ratio, so it needs two other indicators that are not ratios themselves.`,
};

/** What shipped dashboards and frameworks bind to. The part before a dot covers all below it. */
export const STANDARD_CODES = [
  'energy.electricity',
  'energy.renewable',
  'energy.gas',
  'energy.heat',
  'energy.cooling',
  'energy.fuel',
  'water.use',
  'wastewater',
  'waste.general',
  'waste.recycled',
  'waste.landfill',
  'waste.incinerated',
  'waste.hazardous',
  'travel.air',
  'travel.rail',
  'travel.road',
  'travel.commuting',
  'travel.hotel',
  'freight',
  'refrigerant',
  'emissions',
  'people.headcount',
  'people.fte',
  'joiners',
  'leavers',
  'staffTurnover',
  'meanPayGap',
  'medianPayGap',
  'meanBonusGap',
  'medianBonusGap',
  'payQuarters',
  'ageBands',
  'ethnicity',
  'education',
  'grades',
  'training',
  'incidents',
  'floorArea',
  'revenue',
  'spend',
  'production',
  'suppliers.invited',
  'suppliers.registered',
  'suppliers.requests',
  'suppliers.submissions',
] as const;
export type StandardCode = (typeof STANDARD_CODES)[number];

export const AGGREGATIONS = ['sum', 'level', 'mean', 'median', 'share', 'ratio'] as const;
export type Aggregation = (typeof AGGREGATIONS)[number];

export const PLACE_KINDS = ['company', 'department', 'location'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

/** What an indicator's numbers mean. */
export const meaningSchema = object({
  /** The unit that figures are shown in, and that records without one are taken to have. */
  unit: string().trim().min(1).max(40).nullable().defined(),
  aggregation: string().oneOf(AGGREGATIONS).required(),
  /** For `%`: whether a record's 0.5 is 0.5% (points) or 50% (fraction). */
  percentScale: string()
    .oneOf(['points', 'fraction'] as const)
    .required(),
  goodDirection: string().oneOf(GOOD_DIRECTIONS).required(),
  code: string().oneOf(STANDARD_CODES).nullable().defined(),
  /** For a ratio: the names of its two sides. */
  numerator: string().nullable().defined(),
  denominator: string().nullable().defined(),
});
export type Meaning = InferType<typeof meaningSchema>;

const editable = meaningSchema.shape({
  name: string().trim().max(200).required(),
  revision: number().integer().required(),
});
export type IndicatorEdit = InferType<typeof editable>;

const indicator = editable.shape({ id: idOf('indicator') });
export type Indicator = InferType<typeof indicator>;

export const catalogueApi = {
  listIndicators: endpoint({
    method: 'GET',
    path: '/api/indicators',
    summary: "The organisation's indicators and what they mean.",
    access: 'manage_datasets_read',
    request: object({ query: listQuery(['name', 'unit', 'aggregation']) }),
    response: object({ items: array(indicator).required(), total }),
  }),
  updateIndicator: endpoint({
    method: 'PUT',
    path: '/api/indicators/:id',
    summary: 'Rename an indicator or correct its meaning. Its old name still finds it.',
    access: 'manage_datasets_write',
    request: object({ params: object({ id: idOf('indicator') }), body: editable }),
    response: indicator,
    example: {
      body: {
        name: 'Electricity',
        unit: 'kWh',
        aggregation: 'sum',
        percentScale: 'points',
        goodDirection: 'down',
        code: 'energy.electricity',
        numerator: null,
        denominator: null,
        revision: 1,
      },
    },
  }),
};
