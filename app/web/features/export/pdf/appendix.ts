import type { Direction } from 'tessera-esg/registry';
import type { Picture } from '../picture/picture';
import { mirrored, type Placement } from './page';
import { BODY_HEIGHT, GRID_WIDTH, MARGIN } from './paper';
import { slices, type Span } from './slices';

/** A widget too large for its place on the page, without its card. */
export interface Oversized {
  picture: Picture;
  /** A table's column of names and its row of headings, which every piece repeats. */
  lead: { width: number; height: number };
}

/** Smaller print than this is hard to read. */
export const LEAST_SCALE = 0.7;
const TITLE_HEIGHT = 44;
const GUTTER = 32;

export const rowsOf = ({ solids }: Picture): Span[] =>
  solids.map(({ y, height }) => [y, y + height]);

export function columnsOf({ solids, width: whole }: Picture, direction: Direction): Span[] {
  return solids
    .map((solid) => mirrored(solid, whole, direction))
    .map(({ x, width }) => [x, x + width]);
}

/** All of a widget, in pieces: side by side for a long one, and under each other for a wide one. */
export function appendixPages({ picture, lead }: Oversized, direction: Direction): Placement[][] {
  const fitting = Math.min(1, GRID_WIDTH / picture.width);
  const scale = fitting >= LEAST_SCALE ? fitting : 1;
  const room = { width: GRID_WIDTH / scale + 1, height: (BODY_HEIGHT - TITLE_HEIGHT) / scale };
  const names = Math.min(lead.width, room.width / 2);
  const headings = Math.min(lead.height, room.height / 2);
  const across = slices([names, picture.width], room.width - names, columnsOf(picture, direction));
  const down = slices([headings, picture.height], room.height - headings, rowsOf(picture));
  const pitch = picture.width * scale + GUTTER;
  const abreast = Math.max(1, Math.floor((GRID_WIDTH + GUTTER) / pitch));

  const drop = picture.height * scale + GUTTER;
  const stacked = Math.max(1, Math.floor((room.height * scale + GUTTER) / drop));

  const pages: Placement[][] = [];
  const pieces = across.flatMap((columns) => down.map((rows) => ({ columns, rows })));
  pieces.forEach(({ columns, rows }, at) => {
    const place = at % (abreast * stacked);
    if (place === 0) pages.push([]);
    const [left, top] = [
      MARGIN + (place % abreast) * pitch,
      MARGIN + TITLE_HEIGHT + Math.floor(place / abreast) * drop,
    ];
    const [xs, ys] = [withLead(columns, names), withLead(rows, headings)];
    for (const y of ys) {
      for (const x of xs) {
        const part = { x: x.from, y: y.from, width: x.length, height: y.length };
        pages
          .at(-1)
          ?.push({ picture, scale, part, x: left + x.offset * scale, y: top + y.offset * scale });
      }
    }
  });
  return pages;
}

function withLead(
  [from, to]: Span,
  lead: number,
): { from: number; length: number; offset: number }[] {
  if (from === lead) return [{ from: 0, length: to, offset: 0 }];
  const own = { from, length: to - from, offset: lead };
  return lead > 0 ? [{ from: 0, length: lead, offset: 0 }, own] : [own];
}
