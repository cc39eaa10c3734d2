import { findUnit, unitLabel } from 'tessera-esg/registry';
import { countryName } from '../../../contract/carbon-book';

export const messages = {
  noFactor: (unit: string | null): string =>
    unit === null || findUnit(unit) || /\b(net|gross)\b/i.test(unit)
      ? 'No factor has been chosen.'
      : `No published factor is per "${unit}". Add a factor of your own, or upload it in a known unit.`,
  unknown: (id: string): string =>
    `No factor in use has the id "${id}". Import the file that holds it.`,
  noYear: (name: string, year: number): string =>
    `"${name}" has no figure for ${year}. Import the factors for ${year}.`,
  blank: (name: string, set: string): string => `"${name}" is not published in ${set}.`,
  otherUnit: (name: string, per: string, unit: string | null): string =>
    `"${name}" is per ${unitLabel(per)}, but the records ${unit ? `are in ${unitLabel(unit)}` : 'have no unit'}.`,
  abroad: (name: string, country: string): string =>
    `"${name}" is a UK factor, and the site's country is ${countryName(country)}. Choose a factor for that country, or let the site use UK factors.`,
  outsideDates: 'Before the site opened or after it closed.',
  outsideShare: 'The site is outside the reporting boundary.',
  replaced: "Replaced by the supplier's own figure.",
  superseded: 'The supplier has a longer or later figure for these days.',
  upstream: (name: string): string => `${name}, upstream`,
  losses: (name: string): string => `${name}, grid losses`,
  contract: 'Contract',
  certificates: 'Certificates',
  residualMix: 'Residual mix',
  fallback: (name: string): string => `${name}, for want of a residual mix`,
};
