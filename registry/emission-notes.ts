import { formatValue } from './numbers';

/** Set on a result whose first figure of emissions or energy needs a word of explanation. */
export interface EmissionNotes {
  /** The indicators with activity that the figure lacks, for want of a factor. */
  uncalculated?: string[];
  /** Those that are calculated in only one of two compared ranges. `previous` is then left out. */
  uneven?: string[];
  /** The part of it that is estimated. */
  estimatedPercent?: number;
  /** The years that have no factors of their own, each with the set that stands in. */
  standIns?: { year: number; set: string; setYear: number }[];
  /** Some market-based electricity or heat has the location-based factor. */
  fallback?: boolean;
  /** How the year of the library's factors is chosen, where it uses any. */
  factorsBy?: 'activityDate' | 'reportingYear';
}

const MOST_NAMED = 3;

function listed(names: string[], room: number): string {
  const named = names
    .slice(0, MOST_NAMED)
    .filter((_, at) => at === 0 || names.slice(0, at + 1).join(', ').length <= room);
  const more = names.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/**
 * A short sentence for each thing that could mislead, the gravest first. A list of names keeps
 * within `room` characters, but always has its first.
 */
export function emissionNoteTexts(notes: EmissionNotes, room = Infinity): string[] {
  const { uncalculated, uneven, estimatedPercent, standIns = [], fallback } = notes;
  const yearsOf = (setYear: number): string =>
    [...new Set(standIns.flatMap((one) => (one.setYear === setYear ? one.year : [])))].join(', ');
  return [
    ...(uncalculated ? [`Not yet calculated: ${listed(uncalculated, room)}`] : []),
    ...(uneven ? [`Calculated in only one of the two periods: ${listed(uneven, room)}`] : []),
    ...(estimatedPercent ? [`${formatValue(estimatedPercent, '%')} is estimated`] : []),
    ...[...new Set(standIns.map(({ setYear }) => setYear))].map(
      (year) => `${year} factors stand in for ${yearsOf(year)}`,
    ),
    ...(fallback ? ['Uncontracted use has the location-based factor'] : []),
  ];
}
