import type { CellEdit, Correction } from '../../../contract/data-set-corrections';
import type { Reading } from '../../../contract/data-set-preview';
import { timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { DataSetRow } from './table';

/** A correction before the file has been read with it, which finds the old value. */
export type StoredCorrection = Omit<Correction, 'was'>;

const MOST_CORRECTIONS = 5000;

const placeOf = ({ sheet, row, column }: Omit<CellEdit, 'value'>): string =>
  `${sheet ?? ''}\n${row}\n${column}`;

export function cellCorrectionsOf({ corrections }: DataSetRow): StoredCorrection[] {
  return JSON.parse(corrections);
}

/** The earlier corrections with these made or taken back, signed by `by`. */
export function withCellEdits(
  earlier: StoredCorrection[],
  edits: CellEdit[],
  reading: Reading,
  by: string,
): StoredCorrection[] {
  const byPlace = new Map(earlier.map((each) => [placeOf(each), each]));
  for (const { value, ...cell } of edits) {
    const place = { ...cell, sheet: cell.sheet ?? reading.sheet };
    if (!reading.mapping.columns.some(({ heading }) => heading === place.column)) {
      throw new Refusal(`The file has no column headed "${place.column}".`);
    }
    if (value === null) byPlace.delete(placeOf(place));
    else byPlace.set(placeOf(place), { ...place, value, by, at: timestamp() });
  }
  if (byPlace.size > MOST_CORRECTIONS) {
    throw new Refusal(
      `At most ${MOST_CORRECTIONS} cells can be corrected. Correct the file itself.`,
    );
  }
  return [...byPlace.values()];
}
