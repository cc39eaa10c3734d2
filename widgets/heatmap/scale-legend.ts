import { unitLabel, type MeasureColumn } from 'tessera-esg/registry';
import { SWATCH, SWATCH_ROOM } from '../kit/legend';
import { messages } from '../kit/messages';
import { labelBlock, type Label, type Rect } from '../kit/scene';
import { lineHeight, textWidth, widest, type Font } from '../kit/text';
import { shortFigure } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import type { ColorScale } from './color-scale';

/** A box without a colour stands for no data. */
export interface Patch {
  box: Rect;
  color?: string;
}

interface Request {
  scale?: ColorScale;
  column: MeasureColumn;
  hasGaps: boolean;
  width: number;
  font: Font;
}

/** The unit at the start, and the steps of the scale at the end. */
export function layoutScaleLegend({ scale, column, hasGaps, width, font }: Request): {
  height: number;
  patches: Patch[];
  labels: Label[];
} {
  const line = lineHeight(font);
  const y = line / 2 + 1;
  const text = column.unit ? unitLabel(column.unit) : column.title;
  const caption: Label = { ...font, text, weight: 500, x: 0, y, anchor: 'start' };
  if (!scale) return { height: line + 8, patches: [], labels: labelBlock(caption, width) };

  const texts = scale.thresholds.map((value) => shortFigure(value, column.unit));
  const captionRoom = Math.min(textWidth(text, caption), width * 0.35);
  const step = Math.min(widest(texts, font) + 16, (width - captionRoom - 12) / scale.colors.length);
  const start = width - step * scale.colors.length;
  const bar = { y: y - SWATCH / 2, height: SWATCH };
  const patches: Patch[] = scale.colors.map((color, at) => ({
    box: { ...bar, x: start + step * at + 1, width: Math.max(0, step - 1) },
    color,
  }));
  const height = line * 2 + 8;
  const figures = texts.map((figure, at): Label => {
    return { ...font, text: figure, x: start + step * (at + 1), y: y + line, anchor: 'middle' };
  });
  const labels = labelBlock(caption, captionRoom);
  const x = start - textWidth(messages.noData, font) - SWATCH_ROOM - 16;
  if (hasGaps && x > captionRoom + 12) {
    patches.push({ box: { ...bar, x, width: SWATCH } });
    labels.push({ ...font, text: messages.noData, x: x + SWATCH_ROOM, y, anchor: 'start' });
  }
  const bounds = { x: 0, y: 0, width, height };
  return { height, patches, labels: [...labels, ...clearLabels(figures, labels, bounds)] };
}
