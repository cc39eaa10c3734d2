import { dateRangeSchema, type ScopedMeasure } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { STANDARD_CODES } from './catalogue';
import { endpoint, nothing } from './endpoint';

/** The measure of each basis. Either covers all scopes, so the two are never added. */
export const EMISSIONS = { location: 'emissions.co2e', market: 'emissions.co2eMarket' } as const;
export type Basis = keyof typeof EMISSIONS;

/** Without figures such as `Total energy` or `Electricity saved`, which count as no kind of use. */
export const ENERGY_USED: ScopedMeasure = {
  member: 'emissions.energy',
  filters: [
    {
      or: [
        {
          member: 'esg.kpiCode',
          operator: 'equals',
          values: STANDARD_CODES.filter((code) => code.startsWith('energy.')),
        },
        { member: 'emissions.scope', operator: 'set' },
      ],
    },
  ],
};

export const DENOMINATORS = ['fte', 'headcount', 'register', 'floorArea', 'revenue'] as const;
export type Denominator = (typeof DENOMINATORS)[number];

const count = number().integer().required();
const text = string().defined();
/** Null is not reported, which is not zero. */
const figure = number().nullable().defined();
/** In tonnes. */
const onBothBases = object({ location: figure, market: figure });
export type OnBothBases = InferType<typeof onBothBases>;

const reportingYear = object({
  /** The calendar year that it starts in. */
  year: count,
  dates: dateRangeSchema.required(),
  /** How many of its twelve months the records cover. */
  months: count,
  /** It has ended, and all its months are covered. */
  whole: boolean().required(),
  /** The scopes that have activity which is not yet calculated. */
  openScopes: array(count).required(),
  /** Those with emissions. Null is the records that have no scope. */
  scopes: array(onBothBases.shape({ scope: figure }).required()).required(),
});
export type ReportingYear = InferType<typeof reportingYear>;

const yearFigures = reportingYear.shape({
  total: onBothBases.required(),
  /** The categories of Scope 3 that have emissions. Null is Scope 3 without one. */
  categories: array(object({ category: figure, tonnes: figure }).required()).required(),
  kwh: figure,
  /** Of the location-based total. */
  estimatedPercent: number().required(),
});
export type YearFigures = InferType<typeof yearFigures>;

/** The location-based total, in tonnes for each unit of the denominator. */
const intensity = object({
  per: string()
    .oneOf(['employee', 'area', 'revenue'] as const)
    .required(),
  /** The same for both years. Null where the year has none. */
  denominator: string().oneOf(DENOMINATORS).nullable().defined(),
  /** The denominator's. An area is always in m2. */
  unit: string().nullable().defined(),
  /** The denominator has records, but they are zero or in units that do not add up. */
  unusable: boolean().required(),
  /** With the register: the sites that have emissions in the year, but no floor area. */
  sitesWithout: number().integer(),
  current: figure,
  previous: figure,
});
export type Intensity = InferType<typeof intensity>;

/** The figures hold only the records that the user's data restrictions let through. */
const restricted = boolean().required();

const standIn = object({ year: count, set: text });

const inventory = object({
  dataVersion: count,
  restricted,
  current: yearFigures.required(),
  previous: yearFigures.required(),
  intensities: array(intensity.required()).required(),
  /** The rest is about the current year. A null set is the records' own factors and emissions. */
  sets: array(onBothBases.shape({ set: string().nullable().defined() }).required()).required(),
  standIns: array(standIn.required()).required(),
  /** Residual mixes that stand in for a later year. */
  mixStandIns: array(standIn.required()).required(),
  /** Some market-based use has the location-based factor. */
  fallback: boolean().required(),
  /** The indicators with activity that the figures lack. */
  uncalculated: array(text).required(),
  /** Those that are calculated in only one of the two years. */
  uneven: array(text).required(),
  /** Set where some locations have not reported for the last month. */
  coverage: object({ month: text, reported: count, expected: count }).optional().default(undefined),
});
export type Inventory = InferType<typeof inventory>;

export const inventoryApi = {
  listYears: endpoint({
    method: 'GET',
    path: '/api/carbon/years',
    summary: 'The reporting years that have emissions, the earliest first, each by scope.',
    access: 'manage_datasets_read',
    request: nothing,
    response: object({ items: array(reportingYear.required()).required(), restricted }),
  }),
  inventory: endpoint({
    method: 'GET',
    path: '/api/carbon/inventory',
    summary: 'The greenhouse gas inventory of a reporting year, beside that of the year before.',
    access: 'manage_datasets_read',
    request: object({ query: object({ year: number().integer().min(1001).max(9998).required() }) }),
    response: inventory,
    example: { query: { year: 2024 } },
  }),
};
