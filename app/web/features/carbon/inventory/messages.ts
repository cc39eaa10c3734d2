import type { Denominator, Intensity } from '../../../../contract/inventory';

const MOST_NAMED = 8;

function listed(names: string[], separator = ', '): string {
  const more = names.length - MOST_NAMED;
  return names.slice(0, MOST_NAMED).join(separator) + (more > 0 ? ` and ${more} more` : '');
}

export const inventoryWords = {
  title: 'Greenhouse gas inventory',
  year: 'Reporting year',
  partYear: (year: string): string => `Part of ${year}`,
  download: 'Download CSV',
  none: 'No emissions yet',
  noData: 'Upload activity such as electricity, gas and fuel, and its emissions appear here.',
  noMatches: 'Matching lists what each activity still needs, such as a factor or that year’s set.',
  upload: 'Upload data',
  toMatching: 'Go to Matching',
  toImport: (year: number): string => `Import the factors for ${year}`,

  partial: (year: string, months: number): string =>
    months < 12
      ? `${year} is only partly covered: there are records for ${months} of its 12 months.`
      : `${year} has not ended yet.`,
  notCompared: 'The two years are not compared.',
  uncalculated: (names: string[]): string =>
    `Not yet calculated, and so missing from these figures: ${listed(names)}.`,
  uneven: (names: string[]): string => `Calculated in only one of the two years: ${listed(names)}.`,
  waiting: (count: number): string =>
    `${count === 1 ? '1 kind of activity has' : `${count} kinds of activity have`} no factor yet, and may belong here.`,
  disagreeing: (percent: number): string =>
    `Some records that were set aside differ by over ${percent}% from those that count.`,
  toReconciliation: 'Reconcile them',
  standIn: (year: number, set: string): string =>
    `${set} stands in for ${year} until that year’s set is imported.`,
  importYear: (year: number): string =>
    `Import the ${year} file, or add your own factor for that year, under Factors.`,

  emissions: 'Emissions',
  emissionsHelp:
    'In tonnes of CO2e. The two totals count Scope 2 in two ways, and are never added.',
  opensRows: 'A figure opens its source rows.',
  figure: 'Figure',
  unit: 'Unit',
  change: 'Change',
  note: 'Note',
  scope: (scope: number): string => `Scope ${scope}`,
  noScope: 'No scope',
  noCategory: 'No category',
  total: 'Total',
  bases: { location: 'Location-based', market: 'Market-based' },
  on: (name: string, basis: string): string => `${name}, ${basis}-based`,
  notReported: 'Not reported',
  sourceRows: (subject: string, figure: string): string => `${subject}: ${figure}. Source rows`,

  others: 'Energy and intensity',
  othersHelp: 'An intensity divides the location-based total of all scopes.',
  energy: 'Energy',
  estimated: 'Estimated share of emissions',
  per: {
    employee: 'Emissions per employee',
    area: 'Emissions per floor area',
    revenue: 'Emissions per revenue',
  } satisfies Record<Intensity['per'], string>,
  denominators: {
    fte: 'By average full-time equivalents',
    headcount: 'By average headcount',
    register: 'By the floor areas in the site register',
    floorArea: 'By the records of floor area',
    revenue: 'By the records of revenue',
  } satisfies Record<Denominator, string>,
  missing: {
    employee: 'Upload FTE or headcount for this year.',
    area: 'Give floor areas under Sites, or upload them.',
    revenue: 'Upload revenue for this year.',
  } satisfies Record<Intensity['per'], string>,
  sitesWithout: (count: number): string =>
    `. It leaves out the emissions of ${count === 1 ? '1 site that has' : `${count} sites that have`} none.`,
  unusable: 'What it divides by is zero, or in units that do not add up.',
  tonnesPer: (unit: string): string => `tCO2e per ${unit}`,
  million: (currency: string, sign?: string): string =>
    sign ? `${sign}1m` : `million ${currency}`,
  employee: 'employee',
  fte: 'FTE',
  anyUnit: 'unit',
  kgPerArea: 'kgCO2e per m²',

  sets: 'Factor sets used',
  setsHelp: (year: string): string => `The tonnes of CO2e in ${year} that each accounts for.`,
  set: 'Set',
  ownFigures: 'Stated in the records',
};

export const statementWords = {
  title: 'Method statement',
  period: 'Period',
  dates: (from: string, to: string): string =>
    `${from} to ${to}. A bill counts by its days inside the year.`,
  factors: 'Factors',
  byDate: 'Chosen by activity date: each day takes the set of its calendar year.',
  byYear: (year: number): string => `One set for the reporting year: that of ${year}.`,
  setsUsed: (sets: string[]): string => `Used: ${sets.join('; ')}.`,
  ownFigures: 'Records that state their own factor or emissions are taken as they stand.',
  market: 'Market-based Scope 2',
  marketOrder:
    'Certificates come first, then contracts, then the country’s residual mix, and last the location-based factor.',
  fallback: 'Some of this year’s use has fallen back on the location-based factor.',
  mixStandIn: (year: number, set: string): string =>
    `There is no residual mix for ${year}, so ${set} stands in. Add one under Contracts.`,
  upstream: 'Scope 3 category 3',
  derived: 'Derived from Scope 1 and 2 activity, wherever its factor has upstream or loss figures.',
  notDerived: 'Not derived from Scope 1 and 2 activity.',
  boundary: 'Boundary',
  inFull: 'Every site in the records counts in full.',
  othersInFull: 'Every other site in the records counts in full.',
  shares: (sites: string[]): string => `Counted by share: ${listed(sites)}.`,
  dated: (sites: string[]): string => `Counted only while open: ${listed(sites, '; ')}.`,
  opened: (date: string): string => `from ${date}`,
  closed: (date: string): string => `until ${date}`,
  abroad: (sites: string[]): string => `UK factors may stand in abroad at: ${listed(sites)}.`,
  exceptGrid: (site: string): string => `${site} (not the grid’s)`,
  noHome: 'The organisation has no country set, so a site without one takes UK factors.',
  part: (name: string, some: boolean): string => (some ? `part of ${name}` : name),
  excluded: (rules: string[]): string => `Left out by rule: ${listed(rules, '; ')}.`,
  restricted: 'Your account has data restrictions, so this covers only the records that you see.',
  counting: 'Counted once',
  once: 'For each site, source and day one kind of record counts: metered, then billed, then spend, then estimate.',
  gapsFilled: 'Gaps in utility records are filled with flagged estimates.',
  gapsLeft: 'Gaps in the records are not filled.',
  estimated: (share: string): string => `${share} of the location-based total is estimated.`,
  completeness: 'Completeness',
  version: 'Data version',
};

export const methodWords = {
  title: 'Method',
  help: 'These settings hold for every year. You see what a change does before it applies.',
  country: 'The organisation’s country',
  noCountry: 'Not set',
  countryHelp:
    'For sites that have none of their own. Outside the UK, UK factors apply only where a site allows them.',
  factorsBy: 'Which year’s factors apply',
  choices: { activityDate: 'By activity date', reportingYear: 'One set per reporting year' },
  byDate: 'Each day’s activity takes the set of its calendar year.',
  byYear: (label: string, year: number): string =>
    `A reporting year takes the set of the calendar year that most of it falls in, or the later if it starts on 1 July: ${label} takes that of ${year}.`,
  byCalendarYear:
    'Each reporting year takes the set of that year. Yours is the calendar year, so both choices give the same figures.',
  deriveUpstream: 'Derive Scope 3 category 3',
  deriveHelp:
    'Adds the emissions of producing fuel and energy, and of what the grid loses, worked out from Scope 1 and 2 activity. Leave it off if you upload these yourself.',
  estimateGaps: 'Fill gaps with estimates',
  estimateHelp:
    'A gap of 3 to 366 days in a site’s regular records of electricity, gas, heat, cooling or water takes the daily rate of the four weeks on either side. So does a gap of up to 92 days at the end, where another site has reported further. Estimates are flagged, and their share is shown.',
  save: 'Save',
  reset: 'Undo',
  newCountry: (name: string | null): string => `The organisation’s country: ${name ?? 'not set'}`,
  turned: (name: string, on: boolean): string => `${name}: ${on ? 'on' : 'off'}`,
};

export const targetWords = {
  title: 'Reduction targets',
  help: 'Each target’s path runs from its base year to its target year, against the emissions as they are calculated now.',
  none: 'No targets yet',
  noneHelp: 'Set a base year and a reduction, and see each year’s emissions against the path.',
  hiddenTitle: 'Targets are not shown',
  hidden:
    'Targets are for the whole organisation, so they need an account without data restrictions.',
  add: 'Add a target',
  edit: 'Edit the target',
  name: 'Name',
  scopes: 'Scopes',
  scopesOf: (scopes: number[]): string =>
    `Scope ${new Intl.ListFormat('en-GB').format(scopes.map(String))}`,
  basis: 'Scope 2 basis',
  baseYear: 'Base year',
  targetYear: 'Target year',
  yearHelp: 'The year that the reporting year starts in.',
  afterBase: 'It must come after the base year.',
  reduction: 'Reduction in %',
  path: 'Path',
  shape: 'Reduction each year',
  paths: { linear: 'The same tonnes', compound: 'The same percentage' },
  neverZero: 'The same percentage each year never reaches zero.',
  baseline: 'Base year emissions in tCO2e',
  baselineHelp: 'Leave it empty to take them as calculated.',
  aim: (percent: number, base: string, target: string): string =>
    `${percent}% below ${base} by ${target}`,
  stated: (tonnes: string): string => `stated base of ${tonnes}`,
  year: 'Year',
  actual: 'Actual',
  partial: 'Part of a year',
  gap: 'Against the path',
  notJudged: 'Not judged',
  view: 'Show as',
  views: { chart: 'Chart', table: 'Table' },
  tags: { on: 'On the path', off: 'Off the path', open: 'Not judged' },
  judged: (year: string, actual: string, path: string): string =>
    `${year} came to ${actual}, where the path allows ${path}.`,
  noBase: (year: string): string =>
    `The base year, ${year}, has no emissions in these scopes. Upload its activity, or state its emissions in the target.`,
  partialBase: (year: string): string =>
    `The base year, ${year}, is only partly covered. Upload the rest, or state its emissions in the target.`,
  tooEarly: (year: string): string => `No whole year after ${year} has emissions yet.`,
  lacking: (year: string, scopes: string): string =>
    `Emissions in ${scopes} are missing or not yet calculated for ${year} or the base year, so the two are not compared.`,
};
