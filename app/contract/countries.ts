import { countryName } from './carbon-book';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Regions that Intl names but that are no country of ISO 3166. Kosovo's customary code stays. */
const OTHER_REGIONS = new Set('AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ'.split(' '));

/** The code of a former country, such as YU, is turned into its successor's. */
const isCurrent = (code: string): boolean => new Intl.Locale(`und-${code}`).region === code;

export const countryOptions = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
  .filter((code) => !OTHER_REGIONS.has(code) && isCurrent(code))
  .map((value) => ({ value, label: countryName(value) }))
  .filter(({ value, label }) => label !== value)
  .sort((a, b) => a.label.localeCompare(b.label, 'en'));
