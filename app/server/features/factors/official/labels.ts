import { findUnit } from 'tessera-esg/registry';
import { SOURCES, type EmissionScope, type Factor } from '../../../../contract/factors';

/** A line of the flat file, in the words of the latest edition that the product knows. */
export interface Labels {
  /** Level 1. */
  sheet: string;
  /** Level 2. */
  heading: string;
  /** Level 3, level 4 and the column text, less those that are empty. */
  details: string[];
  /** As published. */
  unit: string;
}

export type Figures = Pick<Factor, 'value' | 'kwh' | 'upstream' | 'losses'>;

const RENAMED = new Map([
  ['passenger and delivery vehicles- kwh factors', 'SECR kWh pass & delivery vehs'],
  ['wtt- uk & overseas elec', 'WTT- UK electricity'],
  ['wtt- business travel (air)', 'WTT- business travel- air'],
  ['wtt- business travel (sea)', 'WTT- business travel- sea'],
  ['wtt- pass vehs & travel (land)', 'WTT- pass vehs & travel- land'],
  ['uk electricity generated (managed assets)', 'Electricity generated'],
  ['biodiesel', 'Biodiesel ME'],
  ['biodiesel (from tallow)', 'Biodiesel ME (from tallow)'],
  ['biodiesel (from used cooking oil)', 'Biodiesel ME (from used cooking oil)'],
  ['biomethane', 'Biomethane (compressed)'],
  ['municipal waste', 'Household residual waste'],
  ['combustion', 'Incineration with Energy Recovery'],
]);

/** Stray cells, and those that repeat the unit. Until 2021 a refrigerant had its total alone. */
const SAYS_NOTHING =
  /^(|0|\d{4}|kWh|Energy - (Gross|Net) CV|Tonnes|Volume|Total emissions including non-Kyoto products)$/i;

const renamed = (text: string): string => RENAMED.get(text.toLowerCase()) ?? text;

/** From levels 1 to 4 and the column text. */
export function labelsOf([sheet = '', heading = '', ...details]: string[], unit: string): Labels {
  return {
    sheet: renamed(sheet),
    heading: renamed(heading),
    details: details.filter((text) => !SAYS_NOTHING.test(text)).map(renamed),
    unit,
  };
}

export const slug = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^a-z0-9<>+]+/g, '-')
    .replace(/^-|-$/g, '');

/** The same on every sheet that lists the thing. */
export const headingOf = ({ heading }: Labels): string =>
  slug(heading.replace(/^(WTT-|Managed) ?/i, '').replace(/^HGVs/, 'HGV'));

interface Sheet {
  title: RegExp;
  /** Starts the name, where the same thing is on other sheets. */
  prefix?: string;
  category?: number;
  source?: string;
}

const SHEETS: Sheet[] = [
  { title: /^WTT- business travel/i, prefix: 'Well-to-tank', category: 6 },
  { title: /^WTT/i, prefix: 'Well-to-tank', category: 3 },
  { title: /^Transmission|T&D for EVs/i, prefix: 'Losses', category: 3 },
  { title: /^Refrigerant/i, source: SOURCES.refrigerant },
  { title: /^(Passenger|Delivery) vehicles/i, prefix: 'Own vehicle', source: SOURCES.road },
  { title: /^UK electricity for EVs/i, prefix: 'Own vehicle, charging', source: SOURCES.road },
  { title: /^UK electricity/i, source: SOURCES.electricity },
  { title: /^Heat and steam/i, source: SOURCES.heat },
  { title: /^Water supply/i, category: 1, source: SOURCES.water },
  { title: /^Water treatment/i, category: 5, source: SOURCES.wastewater },
  { title: /^Material use/i, category: 1 },
  { title: /^Waste disposal/i, category: 5, source: SOURCES.waste },
  { title: /^Business travel- air/i, category: 6, source: SOURCES.air },
  { title: /^Business travel- sea/i, category: 6 },
  { title: /^Business travel/i, prefix: 'Business travel', category: 6, source: SOURCES.road },
  { title: /^Freighting goods/i, prefix: 'Freight', category: 4, source: SOURCES.freight },
  { title: /^Hotel stay/i, category: 6, source: SOURCES.hotel },
  { title: /^Managed assets/i, prefix: 'Managed asset', category: 8 },
  { title: /^Homeworking/i, prefix: 'Homeworking', category: 7 },
];

export const isFuel = ({ sheet }: Labels): boolean => /^(Fuels|Bioenergy)$/i.test(sheet);

const FUELS: [RegExp, string][] = [
  [/^Natural gas/i, SOURCES.gas],
  [/^Diesel/i, SOURCES.diesel],
  [/^Petrol\b/i, SOURCES.petrol],
  [/^Coal/i, 'Coal'],
];

function sourceOf(labels: Labels, sheet: Sheet | undefined): string | null {
  const [thing = ''] = labels.details;
  if (isFuel(labels)) return FUELS.find(([name]) => name.test(thing))?.[1] ?? (thing || null);
  if (sheet?.source === SOURCES.road && headingOf(labels) === 'rail') return SOURCES.rail;
  return sheet?.source ?? null;
}

/** Under these, the details alone would say "Small" or "UK". */
const TELLING_HEADING = /motorbike|vans|HGV|flights|ferry|hotel|electricity \(|distribution/i;

function nameOf({ heading, details }: Labels, sheet: Sheet | undefined): string {
  const told = details.length === 0 || TELLING_HEADING.test(heading);
  const name = [...(told ? [heading.replace(/^(WTT-|Managed) ?/i, '')] : []), ...details].join(
    ', ',
  );
  return sheet?.prefix && !name.startsWith(sheet.prefix) ? `${sheet.prefix}: ${name}` : name;
}

function unitOf(published: string): Pick<Factor, 'unit' | 'calorific'> {
  if (/gross/i.test(published)) return { unit: 'kWh', calorific: 'gross' };
  if (/\bnet\b/i.test(published)) return { unit: 'kWh', calorific: 'net' };
  const spelling = published.replace(/^Room per /i, '').replace(/^per FTE Working /i, '');
  return { unit: findUnit(spelling)?.symbol ?? published, calorific: null };
}

export function familyOf(labels: Labels): string {
  // Refrigerants have been regrouped, and their names are enough.
  const heading = /^Refrigerant/i.test(labels.sheet) ? [] : [headingOf(labels)];
  return [slug(labels.sheet), ...heading, ...labels.details.map(slug)].join('/');
}

/** `id` is empty in the editions before 2023. */
export function describe(
  id: string,
  scope: EmissionScope,
  labels: Labels,
  figures: Figures,
): Factor {
  const sheet = SHEETS.find(({ title }) => title.test(labels.sheet));
  const { unit, calorific } = unitOf(labels.unit);
  const family = familyOf(labels);
  const key = `${family}/${slug(`${unit} ${calorific ?? ''}`)}`;
  return {
    id: id || key,
    key,
    family,
    name: nameOf(labels, sheet),
    group: [...new Set([labels.sheet, labels.heading])].join(' › '),
    unit,
    calorific,
    scope,
    scope3Category: scope === 3 ? (sheet?.category ?? null) : null,
    source: sourceOf(labels, sheet),
    ...figures,
  };
}
