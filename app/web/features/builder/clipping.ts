import {
  arrangementAt,
  bottomOf,
  compact,
  inReadingOrder,
  type Box,
  type Chart,
} from 'tessera-esg/registry';
import { addChart, type Draft } from './draft';

/** Charts on their way to another place, with their boxes on a desktop grid of `cols` columns. */
export interface Clipping {
  cols: number;
  pieces: { chart: Chart; box: Box }[];
}

export function clip({ charts, columns }: Draft, keys: string[]): Clipping {
  const boxes = Object.entries(arrangementAt(charts, 'lg', columns));
  const together = compact(boxes.filter(([key]) => keys.includes(key)));
  const start = Math.min(...Object.values(together).map(({ x }) => x));
  const pieces = inReadingOrder(Object.entries(together)).flatMap(([key, box]) => {
    const chart = charts[key];
    return chart ? [{ chart, box: { ...box, x: box.x - start } }] : [];
  });
  return { cols: columns.lg, pieces };
}

/** One chart takes the first free place. Several go below the rest, as they stood. */
export function paste(draft: Draft, { cols, pieces }: Clipping, keys: string[]): void {
  const floor = bottomOf(Object.values(arrangementAt(draft.charts, 'lg', draft.columns)));
  const scaled = (edge: number): number => Math.round((edge * draft.columns.lg) / cols);
  pieces.forEach(({ chart, box: { x, y, w, h } }, at) => {
    const key = keys[at];
    if (!key) return;
    const width = Math.max(1, scaled(x + w) - scaled(x));
    const box = { x: Math.min(scaled(x), draft.columns.lg - width), y: y + floor, w: width, h };
    addChart(draft, key, chart, box);
    const added = draft.charts[key];
    if (added && pieces.length > 1) added.layouts.lg = box;
  });
}
