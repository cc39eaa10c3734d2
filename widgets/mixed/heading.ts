import { unitLabel } from 'tessera-esg/registry';
import { SWATCH_ROOM } from '../kit/legend';
import { labelBlock, type Label, type Point } from '../kit/scene';
import type { Series } from '../kit/series';
import { lineHeight, textWidth } from '../kit/text';
import type { MixedOptions } from './definition';
import type { Side } from './sides';

export interface Heading {
  height: number;
  signs: (Point & { series: Series; bar: boolean })[];
  labels: Label[];
}

const SIGN_ROOM = SWATCH_ROOM + 4;

/** Each axis has its own legend, straight above it, and then its unit. */
export function layoutHeading(
  sides: Side[],
  width: number,
  { fontSize, showLegend }: MixedOptions,
): Heading {
  const font = { size: fontSize };
  const pitch = lineHeight(font) + 2;
  const room = sides.length > 1 ? width / 2 - 8 : width;
  const heading: Heading = { height: 0, signs: [], labels: [] };
  const place = (label: Omit<Label, 'anchor'>, side: number, fit: number): void => {
    const own: Label =
      side === 0 ? { ...label, anchor: 'start' } : { ...label, x: width - label.x, anchor: 'end' };
    heading.labels.push(...labelBlock(own, fit));
  };
  (showLegend ? sides : []).forEach(({ series: all, bars }, side) => {
    let [x, y] = [0, pitch / 2];
    for (const series of all) {
      const needed = SIGN_ROOM + textWidth(series.label, font);
      if (x > 0 && x + needed > room) [x, y] = [0, y + pitch];
      heading.signs.push({
        series,
        bar: bars.includes(series),
        x: side === 0 ? x + 7 : width - x - 7,
        y,
      });
      place({ ...font, text: series.label, x: x + SIGN_ROOM, y }, side, room - SIGN_ROOM);
      heading.height = Math.max(heading.height, y + pitch / 2);
      x += needed + 14;
    }
  });
  sides.forEach(({ caption, unit }, side) => {
    const text = showLegend ? unitLabel(unit ?? '') : caption;
    place(
      {
        size: Math.max(8, fontSize - 1),
        weight: 500,
        text,
        x: 0,
        y: heading.height + pitch / 2 + 1,
      },
      side,
      room,
    );
  });
  return { ...heading, height: heading.height + pitch };
}
