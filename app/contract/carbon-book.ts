import { array, boolean, number, object, string, type InferType } from 'yup';
import { factorYear, ownFactorSchema, scope, scope3Category } from './factors';
import { isoDate } from './query';

// The carbon book: everything that an organisation has decided about how its emissions are worked out.

export const UK = 'GB';

/** The UK's time zones, and those that say nothing about where an organisation is. */
export const HOME_ZONES =
  /^(Europe\/(London|Belfast)|GB(-Eire)?|(Etc\/)?(UTC|UCT|GMT[+-]?0?|Greenwich|Universal|Zulu))$/i;

const key = string().max(60).required();
const storedId = number()
  .integer()
  .min(1)
  .max(2 ** 31 - 1);
const name = string().trim().max(200).required();
/** ISO 3166, two letters. */
const country = string().matches(/^[A-Z]{2}$/, '${path} must be a country code such as GB.');
const date = isoDate.required();
const dateOrNull = string()
  .test('date', '${path} must be a date such as 2024-03-31.', (text) =>
    isoDate.isValidSync(text ?? undefined),
  )
  .nullable()
  .defined();
const perKwh = number().min(0).max(100).required();

export const settingsSchema = object({
  /** Of the sites that have none of their own. */
  country: country.nullable().defined(),
  factorsBy: string()
    .oneOf(['activityDate', 'reportingYear'] as const)
    .required(),
  /** Derives Scope 3 category 3 from Scope 1 and 2 activity. */
  deriveUpstream: boolean().required(),
  estimateGaps: boolean().required(),
});
export type CarbonSettings = InferType<typeof settingsSchema>;

const condition = object({
  /** A grouping, such as `esg.category`. */
  member: string().max(300).required(),
  operator: string()
    .oneOf(['equals', 'contains'] as const)
    .required(),
  /** Any of them will do. Null is an empty cell. */
  values: array(string().max(500).nullable().defined()).min(1).max(200).required(),
});
export type Condition = InferType<typeof condition>;

/** Of the rules that fit a record, the one with most conditions applies, and then the latest. */
export const ruleSchema = object({
  id: key,
  indicator: storedId.required(),
  conditions: array(condition.required()).max(5).required(),
  /** Only at sites in this country. It counts as a condition. */
  country: country.nullable().defined(),
  /** A factor's id. Null leaves the records out, for the `reason`. */
  factor: string().max(400).nullable().defined(),
  reason: string().trim().max(300).nullable().defined(),
  /** These three, where set, stand in place of the factor's own. */
  scope: scope.nullable().defined(),
  scope3Category: scope3Category.nullable().defined(),
  source: string().trim().min(1).max(100).nullable().defined(),
});
export type Rule = InferType<typeof ruleSchema>;

export const siteSchema = object({
  location: storedId.required(),
  country: country.nullable().defined(),
  /** Which UK factors may stand in, if the site is elsewhere. */
  ukFactors: string()
    .oneOf(['none', 'exceptGrid', 'all'] as const)
    .required(),
  /** In square metres. */
  floorArea: number().moreThan(0).max(1e9).nullable().defined(),
  /** Its first and last day inside the reporting boundary. */
  opened: dateOrNull,
  closed: dateOrNull,
  /** The percentage of it that is inside the boundary. */
  share: number().min(0).max(100).required(),
});
export type Site = InferType<typeof siteSchema>;

export const SUPPLIES = ['electricity', 'heat', 'cooling'] as const;
export type Supply = (typeof SUPPLIES)[number];

/** A contract covers all that is used on its days. Certificates cover so many kWh, and come first. */
export const contractSchema = object({
  id: key,
  name,
  supply: string().oneOf(SUPPLIES).required(),
  /** None stands for all. */
  locations: array(storedId.required()).max(10_000).required(),
  from: date,
  to: date,
  /** Null for a contract. */
  kwh: number().moreThan(0).max(1e13).nullable().defined(),
  /** In kg CO2e per kWh. */
  value: perKwh,
});
export type Contract = InferType<typeof contractSchema>;

/** For the electricity that no contract or certificate covers. */
export const residualMixSchema = object({
  /** Null for the organisation's own. */
  country: country.nullable().defined(),
  year: factorYear.required(),
  value: perKwh,
  reference: string().trim().max(300).required(),
});
export type ResidualMix = InferType<typeof residualMixSchema>;

/** Years are reporting years, named by the year that they start in. */
export const reductionTargetSchema = object({
  id: key,
  name,
  scopes: array(scope.required()).min(1).max(3).required(),
  basis: string()
    .oneOf(['location', 'market'] as const)
    .required(),
  baseYear: factorYear.required(),
  /** In tonnes. Null takes the base year's emissions as they are calculated. */
  baseline: number().moreThan(0).max(1e12).nullable().defined(),
  targetYear: factorYear.required(),
  reductionPercent: number().moreThan(0).max(100).required(),
  /** The same tonnes off each year, or the same percentage. */
  path: string()
    .oneOf(['linear', 'compound'] as const)
    .required(),
});
export type ReductionTarget = InferType<typeof reductionTargetSchema>;

export const bookSchema = object({
  settings: settingsSchema.required(),
  /** The imported factor sets that are in use. Of two for one year, the later stands. */
  sets: array(storedId.required()).max(200).required(),
  factors: array(ownFactorSchema.required()).max(2000).required(),
  rules: array(ruleSchema.required()).max(2000).required(),
  sites: array(siteSchema.required()).max(10_000).required(),
  contracts: array(contractSchema.required()).max(2000).required(),
  residualMixes: array(residualMixSchema.required()).max(1000).required(),
  targets: array(reductionTargetSchema.required()).max(50).required(),
});
export type Book = InferType<typeof bookSchema>;

/** Each part that is given replaces that part of the book whole. */
export type BookChange = Partial<Book>;

export const EMPTY_BOOK: Book = {
  settings: {
    country: null,
    factorsBy: 'activityDate',
    deriveUpstream: false,
    estimateGaps: false,
  },
  sets: [],
  factors: [],
  rules: [],
  sites: [],
  contracts: [],
  residualMixes: [],
  targets: [],
};

export const newSite = (location: number): Site => ({
  location,
  country: null,
  ukFactors: 'none',
  floorArea: null,
  opened: null,
  closed: null,
  share: 100,
});

export const countryName = (code: string): string =>
  new Intl.DisplayNames('en', { type: 'region' }).of(code) ?? code;
