import { formatDate, formatRange, formatValue, type DateRange } from 'tessera-esg/registry';
import {
  countryName,
  type Contract,
  type ResidualMix,
  type Site,
} from '../../../contract/carbon-book';
import { listed } from '../../../contract/listed';

const MOST_NAMED = 40;
const named = (names: string[]): string => listed(names, MOST_NAMED);

export const headings = {
  boundary: 'Period and boundary',
  factors: 'Emission factors',
  scope2: 'Scope 2',
  energy: 'Energy',
  records: 'Bills, readings and other records',
  estimates: 'Estimates and gaps',
  comparison: 'Comparison with a year earlier',
};

export const method = {
  period: (organisation: string, dates: DateRange): string =>
    `The figures cover ${organisation} for ${formatRange(dates)}. They come from the records that it has uploaded and confirmed, except where the report marks one as typed in.`,
  wholeSites: 'Every site counts in full in emissions and energy.',
  partSites: (sites: string[]): string =>
    `In emissions and energy every site counts in full, except: ${sites.slice(0, MOST_NAMED).join('; ')}${sites.length > MOST_NAMED ? `; and ${sites.length - MOST_NAMED} more` : ''}.`,
  site: (name: string, { share, opened, closed }: Site): string =>
    [
      name,
      share < 100 && `at ${formatValue(share, '%', { decimals: Number.isInteger(share) ? 0 : 2 })}`,
      opened && `from ${formatDate(opened)}`,
      closed && `until ${formatDate(closed)}`,
    ]
      .filter(Boolean)
      .join(' '),
  asRecorded:
    'Figures other than emissions and energy are as recorded: no share of a site is applied to them.',
  excluded: (what: string[]): string => `Rules leave these out of the emissions: ${named(what)}.`,
  exclusion: (indicator: string, isPart: boolean, reason: string | null): string =>
    `${isPart ? 'some records of ' : ''}${indicator}${reason ? ` (${reason})` : ''}`,

  basis:
    'Emissions are activity multiplied by an emission factor, in tonnes of carbon dioxide equivalent, and are divided into the scopes of the GHG Protocol. The calculation deducts no offsets.',
  sets: (sets: string[]): string => `The factors come from ${named(sets)}.`,
  ownFactors: 'Some factors were given in the uploaded rows, and are used as they stand.',
  stated: 'Some emissions were uploaded as such, and have no factor here.',
  factorsBy: {
    activityDate: 'Activity takes the factor of the year in which it took place.',
    reportingYear:
      'All activity of a reporting year takes one set of factors: that of the year in which it starts, or in which it ends if it starts from July on.',
  },
  abroad: (sites: string[]): string =>
    `UK factors may stand in outside the UK, at ${named(sites)}.`,
  upstream:
    'Scope 3 category 3 is derived from the fuel and energy in Scopes 1 and 2, with the upstream and grid loss figures of their factors.',

  location:
    'Location-based Scope 2 takes the average factor of the grid or network that supplies a site.',
  market:
    'Market-based Scope 2 takes certificates first, then contracts, then the residual mix, and otherwise the location-based factor. The two methods are alternatives, and are never added.',
  contracts: (all: Contract[]): string =>
    all.length > 0
      ? `These cover some of the period: ${named(all.map(({ name, value }) => `${name} (${value} kgCO2e/kWh)`))}.`
      : 'No contracts or certificates are recorded for the period.',
  mixes: (all: ResidualMix[]): string =>
    `The residual mixes are: ${named(all.map(({ country, year, value, reference }) => `${country ? `${countryName(country)} ` : ''}${year}, ${value} kgCO2e/kWh (${reference})`))}.`,

  calorific:
    'Fuel is taken at gross calorific value, as on UK bills, unless its factor, name or unit says net. Fuel bought by volume or mass, and distance driven, become energy by the figures published with their factors.',

  spreading:
    'A bill or other record that covers a period is spread evenly over its days, and counts for those within the reporting period. A record with a single date counts on that date.',
  once: 'In emissions and energy, where a site has several kinds of record for the same supply and day, only the best counts: meter readings, then bills, then spend, then estimates.',
  ratios:
    'A count such as headcount is its last value in the period. In a ratio it is its average over the months. A ratio divides one total by the other, and is not an average of ratios.',

  filling:
    'In emissions and energy, the days that a site lacks for electricity, gas, heat, cooling or water are estimated from its daily average in the four weeks on either side, with no allowance for the season.',
  noFilling: 'Missing days are not filled with estimates.',
  estimated: (emissions: number | undefined, energy: number | undefined): string =>
    `Estimates make up ${listed([
      ...(emissions ? [`${formatValue(emissions, '%')} of all emissions`] : []),
      ...(energy ? [`${formatValue(energy, '%')} of all energy`] : []),
    ])} in the period.`,
  noData: 'A figure without records reads “no data”, which does not mean zero.',
  uncalculated: (names: string[]): string =>
    `Some or all of this activity has no emission factor, and is in no figure of emissions: ${named(names)}.`,
  gaps: (count: number): string =>
    `${count === 1 ? 'One figure has' : `${count} figures have`} known gaps, such as missing months, sites or factors, or estimates in their place.`,

  compared: (dates: DateRange): string =>
    `The earlier figures are for ${formatRange(dates)}. They are worked out by the same method from the records as they now stand, so they may differ from those published at the time. No change is given where one period is less complete than the other.`,
};
