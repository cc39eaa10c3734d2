import {
  formatDate,
  formatNumber,
  formatRange,
  formatValue,
  type DateRange,
  type NullReason,
} from 'tessera-esg/registry';
import { listed } from '../../../contract/listed';

const amount = (count: number): string => (count === 1e6 ? 'million' : formatNumber(count));
const at = (sites: string[]): string => (sites.length > 0 ? ` at ${listed(sites)}` : '');
const units = (some: (string | null)[]): string => listed(some.map((one) => one ?? 'no unit'));

const inSentence = (country: string): string => country.replace(/^(?=United|Netherlands)/, 'the ');

export const words = {
  per: (above: string, count: number, below: string): string =>
    `${above} per ${amount(count)} ${below}`,
  average: (title: string): string => `${title}, average`,
  otherFactors: 'Other factors',
  statedEmissions: (source: string): string => `${source}, given as emissions`,
  month: (first: string): string => formatDate(first, 'MMM yyyy'),
  run: (from: string, to: string): string => `${from} to ${to}`,

  failed: (reason: string): string => `This figure could not be worked out. ${reason}`,
  tryAgain: 'Open the report again, and tell an administrator if it stays so.',
  noData: 'There is no data for this period.',
  needs: 'Upload its records under Data sets.',
  needsFactors: 'Its records have no emissions yet. Give them factors under Carbon › Matching.',
  available: (dates: DateRange): string => `The records cover ${formatRange(dates)}.`,
  unscoped: (amount: string): string =>
    `${amount} in this period has no scope, so no scope's figure includes it. Upload it with a Scope column, or in a column for each scope.`,
  sideMissing: (title: string): string => `It lacks one side: ${title}.`,
  mixed: (some: (string | null)[]): string =>
    `Its records are in units that cannot be added: ${units(some)}. Correct the units or what each indicator counts as.`,
  noTotal: {
    mixedUnits: 'Its records are in units that cannot be added.',
    mixedMeanings: 'Its records make no one total, as the percentages of two companies do not.',
    mixedComparisons: 'Its comparison values come from different sets.',
    zeroDivisor: 'It would divide by zero.',
  } satisfies Record<NullReason, string>,
  leftOut: (some: (string | null)[], unit: string): string =>
    `Records with ${listed(some.map((one) => (one ? `the unit ${one}` : 'no unit')))} are left out, as they do not convert to ${unit}.`,
  inPoints: (points: number): string =>
    `The change is relative to the earlier figure. In percentage points it is ${formatNumber(points)}.`,
  addsUp: (names: string[]): string => `It combines ${listed(names, 12)}.`,
  cutShort: (rows: number): string => `The breakdown stops at ${rows} lines.`,

  uncalculated: (names: string[]): string =>
    `It lacks ${listed(names, 12)}, for want of an emission factor.`,
  unconverted: (names: string[]): string =>
    `It lacks ${listed(names, 12)}, for want of a published factor that gives the kWh.`,
  estimated: (percent: number): string => `${formatValue(percent, '%')} of it is estimated.`,
  standIn: (set: string, year: number): string => `${set} stands in for ${year}.`,
  fallback:
    'Use that no contract, certificate or residual mix covers has the location-based factor.',
  noCountry: (sites: string[], country: string): string =>
    `${listed(sites)} ${sites.length > 1 ? 'have' : 'has'} no country in the site register, and ${sites.length > 1 ? 'are' : 'is'} taken to be in ${inSentence(country)}.`,
  noSite: (country: string): string =>
    `Records without a site are taken to be in ${inSentence(country)}.`,
  noArea: (sites: string[]): string => `It leaves out ${listed(sites)}, for want of a floor area.`,

  unfinished: 'The period has not ended, so the figure is for part of it.',
  lacks: (what: string, sites: string[], months: string): string =>
    `${what}${at(sites)}: no records for ${months}.`,
  absent: (what: string, sites: string[]): string =>
    `${what}${at(sites)}: no records in this period, though there are some a year earlier.`,
  sparse: (what: string, sites: string[], months: string): string =>
    `${what}${at(sites)}: records only for ${months}.`,
  once: (what: string[]): string =>
    `Records that are all dated in one month are taken to cover the period: ${listed(what)}.`,
  twice: (what: string, sites: string[]): string =>
    `${what}${at(sites)}: bills and meter readings for the same months are both counted.`,
  mayOverlap: (names: string[]): string =>
    `It adds ${listed(names, 12)}, and some of these may include others.`,
  moreGaps: (count: number): string => `There are ${count} more gaps of this kind.`,
  earlier: (sentence: string): string => `A year earlier: ${sentence}`,
  wholeYear: 'the whole period',

  noTrend: (reason: string): string => `No change is given, as ${reason}.`,
  why: {
    unfinished: 'the period has not ended',
    overlap: 'the period is longer than a year',
    incomplete: 'the two periods are not equally complete',
    uneven: (names: string[]): string =>
      `only one of the periods has a factor for ${listed(names)}`,
    unit: (unit: string | null): string => `the earlier figure is in ${units([unit])}`,
  },
};
