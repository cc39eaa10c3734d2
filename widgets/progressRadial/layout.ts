import type { WidgetViewProps } from 'tessera-esg/registry';
import { categoryColors, colorAt, paintOf } from '../kit/colors';
import { goalNotes, goalTooltip, noteBlock, percentText, placeNotes } from '../kit/goals/words';
import type { Goal } from '../kit/goals/goals';
import type { Swatch } from '../kit/legend';
import type { Sweep } from '../kit/goals/Ring';
import { distanceTo, type Label, type Size, type Target } from '../kit/scene';
import { scrolledSize } from '../kit/sheet';
import { textWidth } from '../kit/text';
import type { RingsOptions } from './definition';
import { entryHeight, entryLabels } from './key';

export interface GoalRing extends Target {
  goal: Goal;
  color: string;
  track: Sweep;
  filled: Sweep;
}

export interface RingsLayout {
  size: Size;
  rings: GoalRing[];
  swatches: Swatch[];
  labels: Label[];
}

type View = Pick<WidgetViewProps<RingsOptions>, 'data' | 'options' | 'size' | 'theme'>;

const MOST_RINGS = 8;
/** Three quarters of a turn is the target. The open quarter holds each ring's percentage. */
const FULL = Math.PI * 1.5;
const LEAST_DIAMETER = 110;
const GAP = 24;

function colorsOf(view: View, goals: Goal[]): string[] {
  const paint = paintOf(view);
  const categories = goals.flatMap(({ category }) => category ?? []);
  if (new Set(categories).size === goals.length) return categoryColors(categories, paint);
  return goals.map(({ category, measure }, at) => {
    const kept = category ? undefined : view.data.main.measures[measure]?.colorIndex;
    return colorAt(paint, kept ?? at);
  });
}

export function layoutRings(view: View, all: Goal[]): RingsLayout {
  const { options, theme } = view;
  const goals = all.slice(0, MOST_RINGS);
  const notes = noteBlock(goalNotes(goals, all.length), {
    ...view.size,
    width: view.size.width - 12,
  });
  const beside = options.showLegend && view.size.width >= options.fontSize * 32;
  const ringRoom = beside ? 0 : LEAST_DIAMETER + 8;
  const style = { fontSize: options.fontSize, theme, detailed: options.showDataLabels };
  style.detailed &&=
    entryHeight(style) * goals.length <= view.size.height - notes.height - ringRoom;
  const pitch = entryHeight(style);
  const keyHeight = options.showLegend ? pitch * goals.length : 0;
  const size = scrolledSize(view.size, { width: 0, height: notes.height + ringRoom + keyHeight });
  const height = size.height - notes.height;
  const scrolls = size.height > view.size.height;
  const top = scrolls ? notes.height : 0;
  const keyWidth = Math.min(beside ? size.width * 0.5 : size.width, options.fontSize * 26);
  const most = beside
    ? Math.min(size.width - keyWidth - GAP, height)
    : Math.min(size.width, height - keyHeight - 8);
  const radius = (Math.max(1, most / 2 - 2) * options.radialSize) / 100;
  const left = (size.width - radius * 2 - GAP - keyWidth) / 2;
  const centre = beside
    ? { x: left + radius, y: top + height / 2 }
    : { x: size.width / 2, y: top + (height - keyHeight - 8) / 2 };
  const key = beside
    ? { x: left + radius * 2 + GAP, y: centre.y - keyHeight / 2 }
    : { x: (size.width - keyWidth) / 2, y: top + height - keyHeight };

  const step = (radius * 0.76) / Math.max(3, goals.length);
  const thickness = (step * options.barWidth) / 100;
  const colors = colorsOf(view, goals);
  const labels = placeNotes(notes, scrolls, size.height);
  const swatches: Swatch[] = [];
  const rings = goals.map((goal, at): GoalRing => {
    const color = colors[at] ?? theme.neutral;
    const outer = radius - at * step;
    const middle = outer - thickness / 2;
    const track = { centre, outer, inner: outer - thickness, from: 0, to: FULL };
    const entry = { x: key.x, y: key.y + at * pitch, width: keyWidth, height: pitch };
    if (options.showLegend) {
      const words = entryLabels(goal, entry, style);
      labels.push(...words);
      swatches.push({ x: entry.x, y: words[0]?.y ?? entry.y, color });
    }
    const font = { size: Math.min(options.fontSize, step - 1), weight: 500 as const };
    const text = percentText(goal);
    if (font.size >= 9 && textWidth(text, font) < radius - 6) {
      labels.push({ ...font, text, x: centre.x - 6, y: centre.y - middle, anchor: 'end' });
    }
    return {
      goal,
      color,
      track,
      filled: { ...track, to: FULL * goal.fill },
      column: 0,
      row: at,
      box: { x: centre.x, y: centre.y - outer, width: 0, height: thickness },
      mark: goal.mark,
      distance(pointer) {
        if (options.showLegend && distanceTo(entry, pointer) === 0) return 0;
        const off = Math.abs(Math.hypot(pointer.x - centre.x, pointer.y - centre.y) - middle);
        return off <= step / 2 ? off : Infinity;
      },
      tooltip: () => goalTooltip(goal, color),
    };
  });
  return { size, rings, swatches, labels };
}
