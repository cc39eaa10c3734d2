import { COLUMNS, type Box } from 'tessera-esg/registry';

/** The room that a chart would like. One as wide as the grid stands alone. */
export type Wish = Pick<Box, 'w' | 'h'>;

const WIDTH = COLUMNS.lg;
const NARROW = WIDTH / 3;
export const MOST_IN_ROW = 4;

/** As few rows as will hold them, of nearly equal length. */
export function inEvenRows<Item>(items: Item[]): Item[][] {
  const count = Math.ceil(items.length / MOST_IN_ROW);
  const start = (row: number): number => Math.ceil((row * items.length) / count);
  return Array.from({ length: count }, (_, row) => items.slice(start(row), start(row + 1)));
}

/** Two charts a row. One that is left over joins the row before it, if it is narrow. */
export function inRows<Item extends Wish>(items: Item[]): Item[][] {
  const rows: Item[][] = [];
  for (const item of items) {
    const open = rows.find(([first, second]) => !second && first && first.w < WIDTH);
    if (open && item.w < WIDTH) open.push(item);
    else rows.push([item]);
  }
  const lone = rows.findIndex(([first, second]) => !second && first && first.w <= NARROW);
  const host = rows.findLast((row) => row.length === 2);
  if (lone >= 0 && host) host.push(...rows.splice(lone, 1).flat());
  return rows;
}

function widthsOf(row: Wish[]): number[] {
  const narrow = row.map(({ w }) => w <= NARROW);
  if (row.length !== 2 || narrow[0] === narrow[1]) return row.map(() => WIDTH / row.length);
  return narrow.map((isNarrow) => (isNarrow ? NARROW : WIDTH - NARROW));
}

/** Fills each row, of at most four, from edge to edge at the height of its tallest. */
export function arrange<Item extends Wish>(rows: Item[][]): [Item, Box][] {
  let y = 0;
  return rows.flatMap((row) => {
    const widths = widthsOf(row);
    const h = Math.max(0, ...row.map((item) => item.h));
    let x = 0;
    y += h;
    return row.map((item, at): [Item, Box] => {
      const w = widths[at] ?? WIDTH;
      x += w;
      return [item, { x: x - w, y: y - h, w, h }];
    });
  });
}
