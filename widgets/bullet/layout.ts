import { group, scaleLinear } from 'd3';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { colorAt, paintOf } from '../kit/colors';
import { noteBlock, placeNotes } from '../kit/goals/words';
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
import { isOverLimit } from '../kit/goals/score-bands';
import { SCROLLBAR } from '../kit/sheet';
import { lineHeight, textWidth, widest } from '../kit/text';
import { valueTicks } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import type { BulletOptions } from './definition';
import { layoutKey, type Key } from './key';
import { extentOf, marksOf } from './marks';
import { bulletNotes, bulletTooltip, detailText } from './words';

export interface Bullet extends Target {
  color: string;
  track: Rect;
  bands: Rect[];
  bar?: Rect;
  /** The `x` of each mark. */
  target?: number;
  comparison?: number;
}

export interface BulletLayout {
  size: Size;
  bullets: Bullet[];
  signs: Key['signs'];
  labels: Label[];
}

type View = Pick<WidgetViewProps<BulletOptions>, 'data' | 'options' | 'size' | 'theme'>;

const MOST_ROWS = 50;
const GAP = 16;
/** Room for a mark at either end of the axis. */
const INSET = 8;

export function layoutBullets(view: View, goals: Goal[]): BulletLayout {
  const fitted = arrange(view, goals, view.size.width);
  if (fitted.size.height <= view.size.height) return fitted;
  return arrange(view, goals, Math.max(0, view.size.width - SCROLLBAR));
}

function arrange(view: View, goals: Goal[], width: number): BulletLayout {
  const { options, theme } = view;
  const rows = marksOf(goals.slice(0, MOST_ROWS), options.showRefData);
  const font = { size: options.fontSize, weight: 500 as const };
  const small = { size: Math.max(8, font.size - 1) };
  const pitch = lineHeight(font);
  const notes = noteBlock(bulletNotes(rows, goals.length), { ...view.size, width });
  const scrolls = width < view.size.width;
  const head = scrolls ? notes.height : 0;
  const key = layoutKey(options.showLegend ? rows : [], width, head, small);
  const top = head + key.height;
  const details = rows.map((row) => (options.showDataLabels ? detailText(row) : ''));
  const wanted = Math.max(
    widest(
      rows.map(({ goal }) => goal.label),
      font,
    ),
    widest(details, small),
  );
  const margin = Math.min(options.leftMargin, wanted + GAP);
  const beside = width - margin >= font.size * 17;
  const [left, right] = [beside ? margin : 0, width];

  // Rows of one measure and unit share a scale. When all do, one axis at the foot serves them.
  const scaleKey = ({ goal }: (typeof rows)[number]): string => `${goal.measure} ${goal.unit}`;
  const alike = group(rows, scaleKey);
  const shared = alike.size === 1;
  const axis = options.hideYAxis ? 0 : pitch + 4;
  const heading = beside ? 0 : pitch + 4;
  const rowAxis = shared ? 0 : axis;
  const foot = axis - rowAxis + notes.height - head;
  const room = (view.size.height - top - foot) / Math.max(1, rows.length) - heading - rowAxis;
  const least = beside ? Math.max(30, pitch * 2 + 6 - rowAxis) : 26;
  const body = clamp(room, least, Math.max(least, 60));
  const thickness = clamp(body * 0.55, 16, 28);
  const step = heading + body + rowAxis;
  const height = Math.max(view.size.height, Math.round(top + rows.length * step + foot));
  // Not the measure's colour on the dashboard, which could be mistaken for the red of a breach.
  const color = colorAt(paintOf(view), 0);
  const labels = [...placeNotes(notes, scrolls, height), ...key.labels];

  const bullets = rows.map((row, at): Bullet => {
    const { goal } = row;
    const values = (alike.get(scaleKey(row)) ?? []).flatMap(extentOf);
    const most = clamp(Math.floor((right - left) / (font.size * 5)), 2, 7);
    const { domain, ticks } = valueTicks(values, goal.unit, most);
    const x = scaleLinear(domain, [
      left + (domain[0] < 0 ? INSET : 1),
      Math.max(left + INSET + 1, right - INSET),
    ]);
    const box = { x: 0, y: top + at * step, width, height: step };
    const middle = box.y + body / 2 + heading;
    const span = (from: number, to: number, across: number): Rect => ({
      x: x(Math.min(from, to)),
      y: middle - across / 2,
      width: Math.max(1.5, Math.abs(x(to) - x(from))),
      height: across,
    });
    const name: Label = {
      ...font,
      text: goal.label,
      x: 0,
      y: middle,
      anchor: 'start',
      color: theme.text,
    };
    const detail: Label = {
      ...small,
      text: details[at] ?? '',
      x: 0,
      y: middle,
      anchor: 'start',
      color: isOverLimit(goal) ? theme.bad : undefined,
    };
    if (beside) {
      const shift = detail.text ? pitch / 2 : 0;
      labels.push(
        ...labelBlock({ ...name, y: middle - shift }, margin - GAP),
        ...labelBlock({ ...detail, y: middle + shift }, margin - GAP),
      );
    } else {
      const y = middle - thickness / 2 - 5 - pitch / 2;
      const taken = Math.min(textWidth(detail.text, small), width * 0.62);
      labels.push(
        ...labelBlock({ ...name, y }, width - INSET - taken - 8),
        ...labelBlock({ ...detail, x: width - INSET, y, anchor: 'end' }, taken),
      );
    }
    if (axis > 0 && (!shared || at === rows.length - 1)) {
      const y = middle + thickness / 2 + 5 + pitch / 2;
      const texts = ticks.map(({ value, text }): Label => {
        const half = textWidth(text, small) / 2;
        return { ...small, text, x: clamp(x(value), half, width - half), y, anchor: 'middle' };
      });
      labels.push(...clearLabels(texts, [], { x: 0, y: 0, width, height }));
    }
    const fill = isOverLimit(goal) ? theme.bad : color;
    return {
      box,
      color: fill,
      track: span(...domain, thickness),
      bands: row.bands.map((end) => span(0, end, thickness)),
      bar:
        goal.counted === null
          ? undefined
          : span(0, goal.counted, (thickness * options.barWidth) / 100),
      target: row.target === undefined ? undefined : x(row.target),
      comparison: row.comparison && x(row.comparison.amount),
      column: 0,
      row: at,
      mark: goal.mark,
      distance: (pointer) => (distanceTo(box, pointer) > 0 ? Infinity : 0),
      tooltip: () => bulletTooltip(row, fill),
    };
  });
  return { size: { width, height }, bullets, signs: key.signs, labels };
}
