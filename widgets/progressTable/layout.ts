import type { WidgetViewProps } from 'tessera-esg/registry';
import { colorAt, paintOf } from '../kit/colors';
import { goalMessages as messages } from '../kit/goals/messages';
import {
  amountsText,
  goalNotes,
  goalTooltip,
  noteBlock,
  placeNotes,
  percentText,
  ratingText,
  statusText,
} from '../kit/goals/words';
import type { Goal } from '../kit/goals/goals';
import {
  clamp,
  distanceTo,
  labelBlock,
  type Label,
  type Rect,
  type Size,
  type Target,
} from '../kit/scene';
import { chipColor, isOverLimit, scoreColor } from '../kit/goals/score-bands';
import { SCROLLBAR } from '../kit/sheet';
import { lineHeight, textWidth, widest } from '../kit/text';
import type { ProgressTableOptions } from './definition';

export interface ProgressRow extends Target {
  goal: Goal;
  color: string;
  /** The room for the bar or the icons. Its whole length is the target. */
  track: Rect;
  chip?: { box: Rect; color: string };
}

export interface ProgressLayout {
  size: Size;
  rows: ProgressRow[];
  labels: Label[];
  /** The `y` of each dividing line. */
  rules: number[];
}

type View = Pick<WidgetViewProps<ProgressTableOptions>, 'data' | 'options' | 'size' | 'theme'>;

const GAP = 14;

export function layoutProgress(view: View, all: Goal[]): ProgressLayout {
  const fitted = arrange(view, all, view.size.width);
  if (fitted.size.height <= view.size.height) return fitted;
  return arrange(view, all, Math.max(0, view.size.width - SCROLLBAR));
}

function arrange(view: View, all: Goal[], width: number): ProgressLayout {
  const { options, theme, data } = view;
  const folded = data.main.groupings[0]?.categories.at(-1)?.other ?? false;
  const goals = all.slice(0, options.tableRowCount + Number(folded));
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const strong = { ...font, weight: 600 as const };
  const pitch = lineHeight(font);
  const chipWidth = widest(goals.map(percentText), strong) + 16;
  const nameHeading = data.main.groupings[0]?.title ?? messages.name;
  const names = [nameHeading, ...goals.map(({ label }) => label)];
  const nameWidth = Math.min(options.leftMargin, widest(names, { ...font, weight: 500 }) + GAP + 1);
  // Where the bars would be left too short, each name goes above its own.
  const beside = width - nameWidth - chipWidth - GAP >= font.size * 17;
  const x = beside ? nameWidth : 0;
  const length = Math.max(1, width - x - chipWidth - GAP);
  const thickness =
    options.display === 'icons'
      ? Math.min(20, length / options.maxIcons)
      : 2 + options.barWidth * 0.14;

  const notes = noteBlock(goalNotes(goals, all.length), { ...view.size, width });
  const scrolls = width < view.size.width;
  const [head, foot] = scrolls ? [notes.height, 0] : [0, notes.height];
  const labels = placeNotes(notes, scrolls, view.size.height);
  const top = head + (options.showTableHeader ? pitch + 8 : 0);
  if (options.showTableHeader) {
    const style = { ...small, weight: 500, y: head + pitch / 2, anchor: 'start' } as const;
    const last = chipHeading(goals);
    const room = width - textWidth(last, style) - GAP;
    labels.push(
      ...labelBlock({ ...style, text: nameHeading, x: 0 }, beside ? x - GAP : room),
      ...(beside ? labelBlock({ ...style, text: messages.progress, x }, room - x) : []),
      ...labelBlock({ ...style, text: last, x: width, anchor: 'end' }, width),
    );
  }

  const content = (beside ? 0 : pitch + 3) + thickness + 4 + pitch;
  const step = clamp(
    (view.size.height - top - foot) / Math.max(1, goals.length),
    content + 12,
    content + 32,
  );
  // Not the measure's colour on the dashboard, which could be mistaken for the red of a breach.
  const color = colorAt(paintOf(view), 0);
  const rows = goals.map((goal, at): ProgressRow => {
    const box = { x: 0, y: top + at * step, width, height: step };
    const middle = box.y + step / 2;
    const start = middle - content / 2;
    const line = start + (beside ? 0 : pitch + 3) + pitch / 2 + 1;
    const track = { x, y: line + pitch / 2 + 3, width: length, height: thickness };
    const name: Label = {
      ...font,
      weight: 500,
      text: goal.label,
      x: 0,
      y: middle,
      anchor: 'start',
      color: theme.text,
    };
    const score = options.scoreBands ? goal.score : undefined;
    const status = (score !== undefined && !goal.side && ratingText(goal)) || statusText(goal);
    const amounts = options.showDataLabels ? amountsText(goal) : '';
    // Without a column of its own, the chip leaves the text the whole width.
    const end = beside ? x + length : width;
    const statusRoom = Math.min(textWidth(status, small), (end - x) / 2);
    const tone = isOverLimit(goal) ? theme.bad : goal.tone === 'good' ? theme.good : undefined;
    const chipHeight = pitch + 6;
    const chipMiddle = beside ? middle : start + chipHeight / 2 - 4;
    const chip = {
      x: width - chipWidth,
      y: chipMiddle - chipHeight / 2,
      width: chipWidth,
      height: chipHeight,
    };
    labels.push(
      ...(beside
        ? labelBlock(name, x - GAP, 2)
        : labelBlock({ ...name, y: start + pitch / 2 }, length)),
      ...labelBlock(
        { ...small, text: amounts, x, y: line, anchor: 'start' },
        end - x - statusRoom - 8,
      ),
      ...labelBlock(
        { ...small, text: status, x: end, y: line, anchor: 'end', color: tone },
        statusRoom,
      ),
      {
        ...strong,
        text: percentText(goal),
        x: width - chipWidth / 2,
        y: chipMiddle,
        anchor: 'middle',
        color: goal.basis ? theme.text : undefined,
      },
    );
    const plain = isOverLimit(goal) ? theme.bad : color;
    const fill = score === undefined ? plain : scoreColor(score, theme);
    return {
      goal,
      box,
      color: fill,
      track: { ...track, width: Math.max(1, end - x) },
      chip: goal.percent === undefined ? undefined : { box: chip, color: chipColor(goal, theme) },
      column: 0,
      row: at,
      mark: goal.mark,
      distance: (pointer) => (distanceTo(box, pointer) > 0 ? Infinity : 0),
      tooltip: () => goalTooltip(goal, fill),
    };
  });
  return {
    size: {
      width,
      height: Math.max(view.size.height, Math.round(top + rows.length * step + foot)),
    },
    rows,
    labels,
    rules: rows.slice(options.showTableHeader ? 0 : 1).map(({ box }) => Math.round(box.y) + 0.5),
  };
}

function chipHeading(goals: Goal[]): string {
  const [only, ...others] = new Set(goals.flatMap(({ basis }) => basis?.kind ?? []));
  return only && only !== 'scale' && others.length === 0 ? `% ${messages.ofBasis[only]}` : '%';
}
