import type { Theme } from 'tessera-esg/registry';
import { goalMessages as messages } from '../kit/goals/messages';
import { amountsText, percentText, statusText } from '../kit/goals/words';
import type { Goal } from '../kit/goals/goals';
import { SWATCH_ROOM } from '../kit/legend';
import { labelBlock, type Label, type Rect } from '../kit/scene';
import { isOverLimit } from '../kit/goals/score-bands';
import { lineHeight, textWidth } from '../kit/text';

export interface KeyStyle {
  fontSize: number;
  /** Each entry has a second line, with its amounts and its verdict. */
  detailed: boolean;
  theme: Theme;
}

export function entryHeight({ fontSize, detailed }: KeyStyle): number {
  const pitch = lineHeight({ size: fontSize });
  return detailed ? pitch * 2 + 9 : pitch + 4;
}

/** The words of one ring's entry in the key. The first label is its name. */
export function entryLabels(
  goal: Goal,
  box: Rect,
  { fontSize, detailed, theme }: KeyStyle,
): Label[] {
  const pitch = lineHeight({ size: fontSize });
  const [x, y] = [box.x + SWATCH_ROOM, box.y + box.height / 2 - (detailed ? pitch / 2 : 0)];
  const room = box.width - SWATCH_ROOM;
  const over = isOverLimit(goal);
  const own = goal.percent === undefined && !detailed ? amountsText(goal) : percentText(goal);
  const figure: Label = {
    text: over && !detailed ? messages.joined([statusText(goal), own]) : own,
    size: fontSize,
    weight: 600,
    x: box.x + box.width,
    y,
    anchor: 'end',
    color: over ? theme.bad : theme.text,
  };
  const figureRoom = Math.min(textWidth(figure.text, figure), room * 0.65);
  const verdict = goal.side || (!goal.basis && goal.value !== null) ? [statusText(goal)] : [];
  const detail = messages.joined([amountsText(goal), ...verdict]);
  return [
    ...labelBlock(
      { text: goal.label, size: fontSize, x, y, anchor: 'start', color: theme.text },
      room - figureRoom - 8,
    ),
    ...labelBlock(figure, figureRoom),
    ...(detailed
      ? labelBlock(
          { text: detail, size: Math.max(8, fontSize - 1), x, y: y + pitch, anchor: 'start' },
          room,
        )
      : []),
  ];
}
