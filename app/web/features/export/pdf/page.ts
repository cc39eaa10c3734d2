import { THEMES, type Direction } from 'tessera-esg/registry';
import { clipped, tag } from '../picture/markup';
import { contains, type Picture, type Rect, type TextRun } from '../picture/picture';
import { PAPER } from './paper';

/** Part of a picture on a page. Here and in `cards`, x counts from where a line of text starts. */
export interface Placement {
  picture: Picture;
  x: number;
  y: number;
  scale?: number;
  /** Left out, it is the whole picture. */
  part?: Rect;
}

export interface PagePlan {
  cards: Rect[];
  placements: Placement[];
}

export type DrawnPage = Pick<Picture, 'width' | 'height' | 'markup' | 'texts'>;

const CARD = { rx: 12, fill: 'none', stroke: THEMES.light.axisLine, 'stroke-width': 0.75 };

/** Turns an x from the start of the line into one from the left, and back. */
export function mirrored(rect: Rect, within: number, direction: Direction): Rect {
  return direction === 'rtl' ? { ...rect, x: within - rect.x - rect.width } : rect;
}

export function drawPage({ cards, placements }: PagePlan, direction: Direction): DrawnPage {
  const parts = placements.map(({ picture, x, y, scale = 1, part }, at) => {
    const from = mirrored(
      part ?? { x: 0, y: 0, width: picture.width, height: picture.height },
      picture.width,
      direction,
    );
    const to = mirrored(
      { x, y, width: from.width * scale, height: from.height * scale },
      PAPER.width,
      direction,
    );
    const [dx, dy] = [to.x - from.x * scale, to.y - from.y * scale];
    const inner = part
      ? clipped(`part${at}`, tag('rect', { ...from }), picture.markup)
      : picture.markup;
    const texts = picture.texts
      .filter(
        (run) =>
          !part ||
          contains(from, run.x + (run.width / 2) * Math.cos(run.angle), run.y - run.size / 3),
      )
      .map((run): TextRun => ({
        ...run,
        x: dx + run.x * scale,
        y: dy + run.y * scale,
        width: run.width * scale,
        size: run.size * scale,
      }));
    return {
      texts,
      markup: tag('g', { transform: `translate(${dx} ${dy}) scale(${scale})` }, inner),
    };
  });
  const frames = cards.map((card) =>
    tag('rect', { ...mirrored(card, PAPER.width, direction), ...CARD }),
  );
  return {
    ...PAPER,
    markup: [...frames, ...parts.map(({ markup }) => markup)].join(''),
    texts: parts.flatMap(({ texts }) => texts),
  };
}
