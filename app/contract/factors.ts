import { unitLabel } from 'tessera-esg/registry';
import { boolean, number, object, string, type InferType } from 'yup';

export const SCOPES = [1, 2, 3] as const;
export type EmissionScope = (typeof SCOPES)[number];

/** The GHG Protocol's categories of Scope 3, from 1. */
export const SCOPE3_CATEGORIES = [
  'Purchased goods and services',
  'Capital goods',
  'Fuel- and energy-related activities',
  'Upstream transportation and distribution',
  'Waste generated in operations',
  'Business travel',
  'Employee commuting',
  'Upstream leased assets',
  'Downstream transportation and distribution',
  'Processing of sold products',
  'Use of sold products',
  'End-of-life treatment of sold products',
  'Downstream leased assets',
  'Franchises',
  'Investments',
] as const;

export const scope3Title = (category: number): string =>
  `${category}. ${SCOPE3_CATEGORIES[category - 1] ?? ''}`;

/** What emits, as the `source` dimension names it. Records of one source are counted once. */
export const SOURCES = {
  electricity: 'Grid electricity',
  gas: 'Natural gas',
  heat: 'Purchased heat',
  cooling: 'Purchased cooling',
  diesel: 'Diesel',
  petrol: 'Petrol',
  lpg: 'LPG',
  water: 'Water supply',
  wastewater: 'Wastewater',
  waste: 'Waste',
  air: 'Air travel',
  rail: 'Rail travel',
  road: 'Road travel',
  commuting: 'Commuting',
  hotel: 'Hotel stays',
  freight: 'Freight',
  refrigerant: 'Refrigerants',
} as const;

export const FACTOR_YEARS = { first: 1990, last: 2100 };
export const factorYear = number().integer().min(FACTOR_YEARS.first).max(FACTOR_YEARS.last);
export const scope = number().oneOf(SCOPES);
export const scope3Category = number().integer().min(1).max(SCOPE3_CATEGORIES.length);

const amount = number().nullable().defined();

export const factorSchema = object({
  /** The publisher's id or the organisation's code. It is the same in every year. */
  id: string().required(),
  /** Its labels, normalised. Finds it in the years before the publisher gave ids. */
  key: string().required(),
  /** Shared by the factors of one thing in different units. */
  family: string().required(),
  /** Tells it apart without its group or unit. */
  name: string().required(),
  /** The headings that it stands under. */
  group: string().defined(),
  /** The registry's symbol for what it is per. */
  unit: string().required(),
  calorific: string()
    .oneOf(['gross', 'net'] as const)
    .nullable()
    .defined(),
  /** In kg CO2e. Null where the publisher left it blank, which is not zero. */
  value: amount,
  scope: scope.required(),
  scope3Category: scope3Category.nullable().defined(),
  /** One of `SOURCES`, or the name of another fuel. Null leaves it to the indicator. */
  source: string().nullable().defined(),
  /** The energy in one unit, for a fuel or a vehicle. */
  kwh: amount,
  /** In kg CO2e per unit: producing the fuel, and what the grid loses. Both are Scope 3. */
  upstream: amount,
  losses: amount,
});
export type Factor = InferType<typeof factorSchema>;

export const factorSetSchema = object({
  /** A starter set has minus its year, and the factors typed into the book have 0. */
  id: number().integer().required(),
  /** `starter` is part of a year's official file, and `spend` the official table by industry. */
  kind: string()
    .oneOf(['starter', 'official', 'spend', 'own'] as const)
    .required(),
  /** Without the year. */
  name: string().required(),
  /** Null for factors that hold in any year. */
  year: factorYear.nullable().defined(),
  version: string().nullable().defined(),
  publisher: string().nullable().defined(),
  licence: string().nullable().defined(),
  /** Whether its factors are the United Kingdom's. */
  uk: boolean().required(),
});
export type FactorSetLabel = InferType<typeof factorSetSchema>;

export interface FactorSet extends FactorSetLabel {
  factors: Factor[];
}

const UNIT_NAMES = new Map([
  ['l', 'litre'],
  ['t', 'tonne'],
  ['mi', 'mile'],
  ['pkm', 'passenger-km'],
  ['tkm', 'tonne-km'],
  ['pnight', 'night'],
  ['h', 'hour'],
]);

/** A unit as it reads after "per". */
export const nameOfOne = (unit: string): string => UNIT_NAMES.get(unit) ?? unitLabel(unit);

export function setTitle({ name, year, version }: FactorSetLabel): string {
  return [name, year, version && `(version ${version})`].filter(Boolean).join(' ');
}

/** A factor that an organisation types in. Each year of it is an entry with the same `id`. */
export const ownFactorSchema = object({
  id: string().trim().max(100).required(),
  name: string().trim().max(200).required(),
  year: factorYear.nullable().defined(),
  unit: string().trim().max(40).required(),
  value: number().min(0).max(1e9).required(),
  scope: scope.required(),
  scope3Category: scope3Category.nullable().defined(),
  upstream: number().min(0).max(1e9).nullable().defined(),
  /** What the grid loses, as a share of what is used. */
  lossPercent: number().min(0).max(100).nullable().defined(),
  kwh: number().min(0).max(1e9).nullable().defined(),
  /** Where the figure comes from. */
  reference: string().trim().max(300).required(),
});
export type OwnFactor = InferType<typeof ownFactorSchema>;
