import { GRID_GAP, type Box, type Direction } from 'tessera-esg/registry';
import { messages } from '../messages';
import type { Picture, Rect } from '../picture/picture';
import { appendixPages, columnsOf, LEAST_SCALE, rowsOf, type Oversized } from './appendix';
import type { PagePlan, Placement } from './page';
import { paginate, type Block } from './paginate';
import { BODY_HEIGHT, GRID_WIDTH, MARGIN, PAPER, TALLEST_TILE } from './paper';
import { slices } from './slices';

export interface PdfTile {
  title: string;
  box: Box;
  /** The size that the dashboard gives it, which its picture may have outgrown. */
  slot: { x: number; width: number; height: number };
  heading: boolean;
  framed: boolean;
  picture: Picture;
  inFull: () => Oversized;
}

export interface PdfContent {
  tiles: PdfTile[];
  /** Heads the first page. */
  header: Picture;
  footer: string;
  direction: Direction;
  /** Sets one line of text. */
  line: (text: string, look: 'title' | 'note', width?: number) => Picture;
}

type Fitted = Block & { tile: PdfTile; scale: number; part?: Rect };

const NOTE = { height: 34, indent: 19 };
const FOOTER_TOP = PAPER.height - 46;

/** A tile keeps the room that it grew to, unless no page could hold it. Then it shows its start. */
function fitted(tile: PdfTile, direction: Direction): Fitted {
  const { picture, slot, box, heading } = tile;
  const wanted = Math.min(1, slot.width / picture.width);
  if (wanted >= LEAST_SCALE && picture.height * wanted <= TALLEST_TILE + 1)
    return {
      tile,
      box,
      heading,
      scale: wanted,
      height: Math.max(slot.height, picture.height * wanted),
    };
  const scale = wanted >= LEAST_SCALE ? wanted : 1;
  const room = Math.max(slot.height - NOTE.height, NOTE.height * 2);
  const inside = { ...picture, solids: picture.solids.filter(({ y }) => y > NOTE.height) };
  const [[, width] = [0, 0]] = slices(
    [0, picture.width],
    wanted >= LEAST_SCALE ? picture.width : slot.width - NOTE.indent / 2,
    columnsOf(inside, direction),
  );
  const [[, height] = [0, 0]] = slices([0, picture.height], room / scale, rowsOf(picture));
  return {
    tile,
    box,
    heading,
    scale,
    height: room + NOTE.height,
    part: { x: 0, y: 0, width, height },
  };
}

/** The dashboard's pages, and after them all of each widget that they show only in part. */
export function planPages({ tiles, header, footer, direction, line }: PdfContent): PagePlan[] {
  const headed = Math.min(header.height, BODY_HEIGHT / 2);
  const grid = paginate(
    tiles.map((tile) => fitted(tile, direction)),
    { first: BODY_HEIGHT - headed, others: BODY_HEIGHT },
  );
  const appendix: PagePlan[] = [];

  function addInFull({ title, inFull }: PdfTile): number {
    const first = grid.length + appendix.length + 1;
    appendixPages(inFull(), direction).forEach((pieces, at) => {
      const picture = line(
        at === 0 ? messages.inFull(title) : messages.continued(title),
        'title',
        GRID_WIDTH,
      );
      appendix.push({ cards: [], placements: [{ picture, x: MARGIN, y: MARGIN }, ...pieces] });
    });
    return first;
  }

  const pages = grid.map(({ placed, scale }, at): PagePlan => {
    const left = MARGIN + (GRID_WIDTH * (1 - scale)) / 2;
    const start = MARGIN + (at === 0 ? headed : 0);
    const cards: Rect[] = [];
    const placements: Placement[] =
      at === 0 ? [{ picture: header, x: MARGIN, y: MARGIN, scale: headed / header.height }] : [];
    for (const { block, top, height } of placed) {
      const { tile, part } = block;
      const card = {
        x: left + tile.slot.x * scale,
        y: start + top * scale,
        width: tile.slot.width * scale,
        height: height * scale,
      };
      if (tile.framed) cards.push(card);
      placements.push({
        picture: tile.picture,
        x: card.x,
        y: card.y,
        scale: block.scale * scale,
        part,
      });
      if (!part) continue;
      const picture = line(
        messages.inFullOn(addInFull(tile)),
        'note',
        tile.slot.width - NOTE.indent,
      );
      placements.push({
        picture,
        scale,
        x: card.x + NOTE.indent * scale,
        y: card.y + card.height - (NOTE.height - GRID_GAP / 2) * scale,
      });
    }
    return { cards, placements };
  });

  const foot = line(footer, 'note', GRID_WIDTH * 0.88);
  return [...pages, ...appendix].map(({ cards, placements }, at, all) => {
    const number = line(messages.page(at + 1, all.length), 'note');
    const footing = [
      { picture: foot, x: MARGIN, y: FOOTER_TOP },
      { picture: number, x: PAPER.width - MARGIN - number.width, y: FOOTER_TOP },
    ];
    return { cards, placements: [...placements, ...footing] };
  });
}
