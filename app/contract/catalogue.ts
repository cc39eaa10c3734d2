import { GOOD_DIRECTIONS } from 'tessera-esg/registry';
import { array, number, object, string, type InferType } from 'yup';
import { endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';

type Measured = { name: string; unit: string | null };
const withUnit = ({ name, unit }: Measured): string =>
  `"${name}" ${unit ? `is in ${unit}` : 'has no unit'}`;

export const catalogueMessages = {
  noIndicator: 'Indicator not found',
  nameTaken: (name: string): string => `Another indicator is, or was, called "${name}".`,
  ratioNeedsSides: (name: string): string =>
    `"${name}" is a ratio, so it needs two other indicators that are not ratios themselves.`,
  notFound: (kind: string): string => `There is no such ${kind}.`,
  sameThing: 'Choose two different names to merge.',
  alreadyMerged: (name: string): string => `"${name}" has already been merged into another.`,
  notMerged: (name: string): string => `"${name}" is not merged into another.`,
  restrictedMerge: 'Merging affects all records, so it needs an account without data restrictions.',
  otherKindOfUnit: (from: Measured, into: Measured): string =>
    `${withUnit(from)} and ${withUnit(into)}. These do not convert, so they cannot be merged.`,
  readDifferently: (from: string, into: string): string =>
    `The figures of "${from}" and "${into}" are read differently, as a ratio, a share or a scale of percentages. Give them the same meaning first.`,
  otherCode: (from: string, into: string): string =>
    `"${from}" and "${into}" count as different things. Give them the same "Counts as" first.`,
  sidesOfRatio: (name: string): string => `These are the two sides of the ratio "${name}".`,
  restrictedTarget: 'You can set targets only for locations whose records you see in full.',
  targetExists: 'That year and place already have a target. Change that one instead.',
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
  'absence',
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

/** A working day has no fixed length, so it is no unit that converts. */
export const isDays = (unit: string): boolean => /^(d|(work(ing)? ?)?days?)$/i.test(unit);

export const AGGREGATIONS = ['sum', 'level', 'mean', 'median', 'share', 'ratio'] as const;
export type Aggregation = (typeof AGGREGATIONS)[number];

export const PLACE_KINDS = ['company', 'department', 'location'] as const;
export type PlaceKind = (typeof PLACE_KINDS)[number];

export const NAMED_KINDS = ['indicator', ...PLACE_KINDS] as const;
export type NamedKind = (typeof NAMED_KINDS)[number];

/** Whether the figures of several places make a larger one. */
export function addsUp({ aggregation }: { aggregation: Aggregation }): boolean {
  return aggregation === 'sum' || aggregation === 'level';
}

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

const named = object({ id: number().integer().required(), name: string().required() });
export type Named = InferType<typeof named>;

/** The names that were merged into it. */
const spellings = array(named.required()).required();
const spelt = named.shape({ spellings });
export type Spelt = InferType<typeof spelt>;

const duplicate = object({ from: named.required(), into: named.required() });
export type Duplicate = InferType<typeof duplicate>;

const kind = string().oneOf(NAMED_KINDS).required();
/** The id is a place's where the kind is. */
const ofKind = object({ kind, id: idOf('indicator') });

export const TARGET_YEARS = { first: 1990, last: 2100 };
export const LARGEST_TARGET = 1e14;

const targetEdit = object({
  /** The year in which the organisation's financial year starts. */
  year: number().integer().min(TARGET_YEARS.first).max(TARGET_YEARS.last).required(),
  /** Null for the whole organisation. */
  locationId: number().integer().min(1).nullable().defined(),
  /** In the indicator's unit, and in points for a percentage. Null removes the target. */
  value: number().min(-LARGEST_TARGET).max(LARGEST_TARGET).nullable().defined(),
  /** Of the target that it changes. Left out for a new one. */
  revision: number().integer(),
});
export type TargetEdit = InferType<typeof targetEdit>;

const target = targetEdit.shape({
  firstMonth: number().integer().required(),
  location: string().nullable().defined(),
  value: number().required(),
  unit: string().nullable().defined(),
  revision: number().integer().required(),
});
export type Target = InferType<typeof target>;

export const catalogueApi = {
  listIndicators: endpoint({
    method: 'GET',
    path: '/api/indicators',
    summary: "The organisation's indicators and what they mean.",
    access: 'manage_datasets_read',
    request: object({ query: listQuery(['name', 'unit', 'aggregation']) }),
    response: object({ items: array(indicator.shape({ spellings })).required(), total }),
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
  listNames: endpoint({
    method: 'GET',
    path: '/api/names',
    summary: 'Locations, or things of another kind, with the spellings merged into each.',
    access: 'manage_datasets_read',
    request: object({
      query: listQuery(['name']).shape({
        kind: kind.optional(),
        id: number()
          .integer()
          .min(1)
          .max(2 ** 31 - 1),
      }),
    }),
    response: object({ items: array(spelt).required(), total }),
  }),
  listDuplicates: endpoint({
    method: 'GET',
    path: '/api/names/:kind/duplicates',
    summary: 'Pairs of names that look like spellings of one thing.',
    access: 'manage_datasets_read',
    request: object({ params: object({ kind }) }),
    response: object({ items: array(duplicate).required() }),
  }),
  merge: endpoint({
    method: 'PUT',
    path: '/api/names/:kind/:id/merge',
    summary: 'Count one indicator or place as a spelling of another, in all files past and future.',
    access: 'manage_datasets_write',
    request: object({ params: ofKind, body: object({ into: idOf('indicator') }) }),
    response: nothing,
    example: { body: { into: 1 } },
  }),
  undoMerge: endpoint({
    method: 'DELETE',
    path: '/api/names/:kind/:id/merge',
    summary: 'Make a merged indicator or place its own again.',
    access: 'manage_datasets_write',
    request: object({ params: ofKind }),
    response: nothing,
  }),
  listTargets: endpoint({
    method: 'GET',
    path: '/api/indicators/:id/targets',
    summary: "An indicator's targets, the latest year first.",
    access: 'manage_datasets_read',
    request: object({ params: object({ id: idOf('indicator') }), query: listQuery([]) }),
    response: object({ items: array(target).required(), total }),
  }),
  setTarget: endpoint({
    method: 'PUT',
    path: '/api/indicators/:id/targets',
    summary: 'Set or remove the target for one year, for the organisation or one location.',
    access: 'manage_datasets_write',
    request: object({ params: object({ id: idOf('indicator') }), body: targetEdit }),
    response: nothing,
    example: { body: { year: 2030, locationId: null, value: 120_000 } },
  }),
};
