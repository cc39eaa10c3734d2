import { unitOf } from 'tessera-esg/registry';
import type { Figure } from '../../../contract/report-content';
import { sidesOf } from '../report-figures';
import type { PinnedRows } from '../reports';
import { words } from './messages';
import type { Counting } from './rows-csv';

// How a figure comes out of its files of rows.

export interface RowFile extends PinnedRows {
  path: string;
  unit: string | null;
  /** Of its column Counted. */
  sum?: number;
}

export function pathOfRows({ sides }: Figure, { key, previous, side }: PinnedRows): string {
  const ending = sides.length > 1 ? `.${words.sideFiles[side]}` : '';
  return `rows/${previous ? 'year-earlier/' : ''}${key}${ending}.csv`;
}

export function countingOf({ query, unit, parts }: Figure, side: number): Counting {
  const member = sidesOf(query)[side]?.member ?? '';
  if (sidesOf(query).length < 2) return { member, unit };
  const [own = null, below = null] = [parts[side]?.unit, parts[1]?.unit];
  // A percentage needs both of its sides in one unit.
  const isAlike = unit === '%' && own && below && unitOf(own).kind === unitOf(below).kind;
  return { member, unit: isAlike ? below : own };
}

/** The figure from the sums of its files, if they give one. A side without rows adds up to 0. */
function redone({ sides, parts, times }: Figure, files: RowFile[]): number | undefined {
  const [above, below] = sides.map((_, side) => {
    const file = files.find((one) => one.side === side);
    if (file) return file.total === 0 ? 0 : file.sum;
    return files[0]?.previous ? undefined : (parts[side]?.value ?? undefined);
  });
  if (sides.length < 2) return above;
  return above !== undefined && below ? (above / below) * times : undefined;
}

/** The instruction and what it gives. It is a recipe in sums only if that does give `value`. */
export function howToRedo(figure: Figure, value: number, files: RowFile[]): [string, number?] {
  const result = redone(figure, files);
  const [above, below] = figure.sides;
  const ratio = above && below ? words.redo.ratio(above.title, below.title, figure.times) : '';
  if (result === undefined || Math.abs(result - value) > Math.abs(value) * 1e-9) {
    return [`${ratio} ${words.redo.other}`.trim()];
  }
  return [below ? `${words.redo.sums} ${ratio}` : words.redo.sum, Number(result.toPrecision(12))];
}
