/** Largest first. */
export const BREAKPOINTS = ['lg', 'md', 'sm', 'xs', 'xxs'] as const;
export type Breakpoint = (typeof BREAKPOINTS)[number];
export type Columns = Record<Breakpoint, number>;

export const COLUMNS: Columns = { lg: 24, md: 24, sm: 12, xs: 8, xxs: 4 };
/** The narrowest window, in pixels, that each breakpoint serves. */
export const MIN_WIDTHS: Record<Breakpoint, number> = {
  lg: 1280,
  md: 960,
  sm: 600,
  xs: 480,
  xxs: 0,
};
export const ROW_HEIGHT = 16;
export const GRID_GAP = 16;

export interface Box {
  x: number;
  y: number;
  w: number;
  h: number;
}

/** Only the breakpoints that someone arranged. */
export type Layouts = Partial<Record<Breakpoint, Box>>;

/** A box for each chart key. */
export type Arrangement = Record<string, Box>;

type Entry = [key: string, box: Box];
type Placed = Record<string, { layouts: Layouts }>;

const UNPLACED: Box = { x: 0, y: Number.MAX_SAFE_INTEGER, w: 12, h: 13 };
/** Columns are about as wide at every breakpoint, and a widget can give up this much of itself. */
const SQUEEZE = 0.75;

export function breakpointAt(windowWidth: number): Breakpoint {
  return BREAKPOINTS.find((breakpoint) => windowWidth >= MIN_WIDTHS[breakpoint]) ?? 'xxs';
}

export function isArranged(charts: Placed, breakpoint: Breakpoint): boolean {
  return Object.values(charts).some(({ layouts }) => layouts[breakpoint]);
}

/**
 * Where every chart stands at a breakpoint. Arranged charts stay. The others derive from the next
 * larger breakpoint and go below them.
 */
export function arrangementAt(
  charts: Placed,
  breakpoint: Breakpoint,
  columns: Columns,
): Arrangement {
  const cols = columns[breakpoint];
  const stored: Entry[] = [];
  const missing = new Set<string>();
  for (const [key, { layouts }] of Object.entries(charts)) {
    const box = layouts[breakpoint];
    if (box) stored.push([key, withinColumns(box, cols)]);
    else missing.add(key);
  }
  if (missing.size === 0) return compact(stored);

  const larger = BREAKPOINTS[BREAKPOINTS.indexOf(breakpoint) - 1];
  const source = larger
    ? Object.entries(arrangementAt(charts, larger, columns)).filter(([key]) => missing.has(key))
    : [...missing].map((key): Entry => [key, UNPLACED]);
  const derived = larger && columns[larger] === cols ? source : reflow(source, cols);
  const floor = bottomOf(stored.map(([, box]) => box));
  return compact([
    ...stored,
    ...derived.map(([key, box]): Entry => [key, { ...box, y: box.y + floor }]),
  ]);
}

export function bottomOf(boxes: Box[]): number {
  return Math.max(0, ...boxes.map(({ y, h }) => y + h));
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
}

/** The first free place for a box of this size, in reading order. */
export function freeBox(taken: Box[], size: Pick<Box, 'w' | 'h'>, cols: number): Box {
  const w = Math.min(size.w, cols);
  for (let y = 0; ; y++) {
    for (let x = 0; x + w <= cols; x++) {
      const box = { x, y, w, h: size.h };
      if (!taken.some((other) => overlaps(box, other))) return box;
    }
  }
}

export function inReadingOrder(entries: Entry[]): Entry[] {
  return entries.toSorted(([, a], [, b]) => a.y - b.y || a.x - b.x);
}

function withinColumns(box: Box, cols: number): Box {
  const w = Math.min(box.w, cols);
  return { ...box, w, x: Math.min(box.x, cols - w) };
}

/** Lets each box rise until it rests under the ones before it. */
export function compact(entries: Entry[]): Arrangement {
  const placed: Entry[] = [];
  for (const [key, box] of inReadingOrder(entries)) {
    const above = placed.map(([, other]) => other).filter((other) => sharesColumn(box, other));
    placed.push([key, { ...box, y: bottomOf(above) }]);
  }
  return Object.fromEntries(placed);
}

export function sharesColumn(a: Box, b: Box): boolean {
  return a.x < b.x + b.w && b.x < a.x + a.w;
}

/** Wraps boxes into full rows of fewer columns. Only boxes that stood level share a row. */
export function reflow(entries: Entry[], cols: number): Entry[] {
  const widthOf = (row: Entry[]): number => row.reduce((sum, [, { w }]) => sum + w, 0);
  const rows: Entry[][] = [];
  for (const [key, box] of inReadingOrder(entries)) {
    const w = Math.min(cols, Math.ceil(box.w * SQUEEZE));
    const row = rows.at(-1);
    const fits = row?.[0]?.[1].y === box.y && widthOf(row) + w <= cols;
    if (fits) row.push([key, { ...box, w }]);
    else rows.push([[key, { ...box, w }]]);
  }
  let y = 0;
  return rows.flatMap((row) => {
    const edge = (count: number): number =>
      Math.round((widthOf(row.slice(0, count)) / widthOf(row)) * cols);
    const h = Math.max(...row.map(([, box]) => box.h));
    y += h;
    return row.map(([key], at): Entry => [
      key,
      { x: edge(at), y: y - h, w: edge(at + 1) - edge(at), h },
    ]);
  });
}
