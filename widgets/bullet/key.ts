import { goalMessages } from '../kit/goals/messages';
import { SWATCH_ROOM } from '../kit/legend';
import { labelBlock, type Label, type Point } from '../kit/scene';
import { textWidth, type Font } from '../kit/text';
import type { Marks } from './marks';
import { messages } from './messages';

export interface Key {
  height: number;
  signs: (Point & { shape: 'value' | 'target' | 'comparison' | 'bands' })[];
  labels: Label[];
}

/** Names the shapes that these rows draw. */
export function layoutKey(rows: Marks[], width: number, top: number, font: Font): Key {
  const compared = rows.find(({ comparison }) => comparison)?.comparison?.kind;
  const entries = [
    ['value', rows.length > 0 && goalMessages.value],
    ['target', rows.some(({ target }) => target !== undefined) && goalMessages.basis.target],
    [
      'comparison',
      compared && (compared === 'lastYear' ? goalMessages.basis.lastYear : goalMessages.comparison),
    ],
    ['bands', rows.some(({ bands }) => bands.length > 1) && messages.bands],
  ] as const;
  const pitch = font.size + 7;
  const key: Key = { height: 0, signs: [], labels: [] };
  let [x, y] = [0, top + pitch / 2];
  for (const [shape, text] of entries) {
    if (!text) continue;
    const needed = SWATCH_ROOM + textWidth(text, font);
    if (x > 0 && x + needed > width) [x, y] = [0, y + pitch];
    key.signs.push({ shape, x: x + 6, y });
    key.labels.push(
      ...labelBlock({ ...font, text, x: x + SWATCH_ROOM, y, anchor: 'start' }, width - SWATCH_ROOM),
    );
    key.height = y + pitch / 2 + 4 - top;
    x += needed + 12;
  }
  return key;
}
