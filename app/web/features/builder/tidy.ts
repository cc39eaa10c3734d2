import {
  bottomOf,
  compact,
  inReadingOrder,
  type Arrangement,
  type Box,
} from 'tessera-esg/registry';

type Entry = [key: string, box: Box];

/** Widgets share a row when the taller is at most this many times the other's height. */
const ALIKE = 1.7;

const boxesOf = (entries: Entry[]): Box[] => entries.map(([, box]) => box);
const widthOf = (entries: Entry[]): number => entries.reduce((sum, [, { w }]) => sum + w, 0);

/** Cuts the page wherever a line across it meets no widget. */
function bandsOf(entries: Entry[]): Entry[][] {
  const bands: Entry[][] = [];
  for (const entry of inReadingOrder(entries)) {
    const band = bands.at(-1);
    if (band && entry[1].y < bottomOf(boxesOf(band))) band.push(entry);
    else bands.push([entry]);
  }
  return bands;
}

const topOf = (band: Entry[]): number => Math.min(...band.map(([, { y }]) => y));

function isFull(band: Entry[], cols: number): boolean {
  const area = band.reduce((sum, [, { w, h }]) => sum + w * h, 0);
  return area === cols * (bottomOf(boxesOf(band)) - topOf(band));
}

/** Each widget joins the first row that has room and is about its height. Rows then fill the width. */
function intoRows(loose: Entry[], cols: number): Entry[][] {
  const rows: Entry[][] = [];
  for (const entry of loose) {
    const { w, h } = entry[1];
    const isAlike = ([, other]: Entry): boolean =>
      Math.max(h, other.h) <= Math.min(h, other.h) * ALIKE;
    const row = rows.find((each) => widthOf(each) + w <= cols && each.every(isAlike));
    if (row) row.push(entry);
    else rows.push([entry]);
  }
  return rows.map((row) => {
    const edge = (count: number): number =>
      Math.round((widthOf(row.slice(0, count)) / widthOf(row)) * cols);
    const h = Math.max(...row.map(([, box]) => box.h));
    return row.map(([key], at) => [key, { x: edge(at), y: 0, w: edge(at + 1) - edge(at), h }]);
  });
}

/**
 * Closes gaps and lines edges up. A part of the page that has no gap stays as it is, and nothing
 * crosses it, so widgets stay under their heading.
 */
export function tidied(arrangement: Arrangement, cols: number): Arrangement {
  const bands: Entry[][] = [];
  let loose: Entry[] = [];
  for (const band of bandsOf(Object.entries(arrangement))) {
    if (isFull(band, cols)) {
      bands.push(...intoRows(loose, cols), band);
      loose = [];
    } else loose.push(...band);
  }
  bands.push(...intoRows(loose, cols));

  let floor = 0;
  return compact(
    bands.flatMap((band) => {
      const shift = floor - topOf(band);
      floor = bottomOf(boxesOf(band)) + shift;
      return band.map(([key, box]): Entry => [key, { ...box, y: box.y + shift }]);
    }),
  );
}
