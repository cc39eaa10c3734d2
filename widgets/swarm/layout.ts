import { formatValue } from 'tessera-esg/registry';
import { categoryColors, measureColor, paintOf } from '../kit/colors';
import { markOf } from '../kit/results';
import { clamp, labelBlock, type Label, type Point, type Size, type Target } from '../kit/scene';
import { SCROLLBAR } from '../kit/sheet';
import { lineHeight, textWidth } from '../kit/text';
import { shortFigure } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import { dodge } from './dodge';
import { fit, pitchOf, type View } from './fit';
import type { Lane } from './lanes';
import { messages } from './messages';
import { nameDots } from './names';

export interface Dot extends Target, Point {
  name: string;
  color: string;
}

interface Upright {
  x: number;
  top: number;
  bottom: number;
}

export interface SwarmLayout {
  size: Size;
  radius: number;
  dots: Dot[];
  grid: Upright[];
  medians: Upright[];
  labels: Label[];
}

/** If even the smallest dots do not fit, the chart scrolls. */
export function layoutSwarm(
  view: View,
  lanes: Lane[],
  notes: string[],
  scrolls = false,
): SwarmLayout {
  const { data, options, theme } = view;
  const width = Math.max(0, view.size.width - (scrolls ? SCROLLBAR : 0));
  const { title = '', unit = null } = data.main.measures[0] ?? {};
  const [, split] = data.main.groupings;
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const pitch = lineHeight(font);
  const { labels, head, axis, margin, heading, x, ticks, positions, radius, heights, spare } = fit(
    view,
    lanes,
    notes,
    width,
  );
  if (spare < 0 && !scrolls) return layoutSwarm(view, lanes, notes, true);

  // A chart that scrolls has its axis at the top, where it is seen first.
  const start = head + (scrolls ? axis : 0);
  const paint = paintOf(view);
  const colors = categoryColors(split?.categories ?? [], paint);
  const medians: Upright[] = [];
  let top = start;
  const dots = lanes.flatMap(({ category: lane, members, median, at: position }, row) => {
    const height = (heights[row] ?? 0) + Math.max(0, spare) - heading;
    const box = { x: margin, y: top + heading, width: width - margin, height };
    top = box.y + height;
    const color = colors[position] ?? measureColor(paint, data.main, 0);
    const rows = dodge(positions[row] ?? [], pitchOf(radius));
    // An even number of rows has one more above the middle than below it.
    const lean =
      rows.reduce((a, b) => Math.min(a, b), 0) + rows.reduce((a, b) => Math.max(a, b), 0);
    const middle = box.y + height / 2;
    const own = members.map(({ category, value }, column): Dot => {
      const centre = {
        x: x(value),
        y: middle + ((rows[column] ?? 0) - lean / 2) * pitchOf(radius),
      };
      return {
        ...centre,
        name: category.label,
        color,
        column,
        row,
        box: { ...centre, width: 0, height: 0 },
        mark: markOf(0, [category, lane]),
        distance(pointer) {
          const far = Math.hypot(pointer.x - centre.x, pointer.y - centre.y);
          return far > radius + 12 ? Infinity : far;
        },
        tooltip: () => ({
          title: category.label,
          rows: [
            { label: lane?.label ?? title, value: formatValue(value, unit), color, active: true },
            ...(median === undefined
              ? []
              : [{ label: messages.median, value: formatValue(median, unit) }]),
          ],
        }),
      };
    });
    if (lane) {
      const name: Label = {
        ...font,
        text: lane.label,
        x: 0,
        y: middle,
        anchor: 'start',
        color: theme.text,
      };
      labels.push(...labelBlock(name, margin - 10, height > pitch * 2 ? 2 : 1));
    }
    if (options.showMedian && median !== undefined) {
      const reach = Math.min(
        height / 2 - 2,
        ((heights[row] ?? 0) - heading) / 2 + (options.showDataLabels ? pitch + 4 : 6),
      );
      const text = messages.medianOf(shortFigure(median, unit));
      const style = { ...small, weight: 500, color: theme.text, halo: theme.surface } as const;
      const half = Math.min(textWidth(text, style), box.width) / 2;
      const at = {
        x: clamp(x(median), margin + half, width - half),
        y: middle - reach - pitch / 2,
      };
      medians.push({ x: x(median), top: middle - reach, bottom: middle + reach });
      labels.push(...labelBlock({ ...style, ...at, text, anchor: 'middle' }, box.width));
    }
    if (options.showDataLabels)
      labels.push(
        ...nameDots(
          own,
          radius,
          box,
          median === undefined || !options.showMedian ? undefined : x(median),
          { ...small, halo: theme.surface },
        ),
      );
    return own;
  });

  const size = {
    width,
    height: scrolls ? Math.max(view.size.height, Math.ceil(top)) : view.size.height,
  };
  const tickLabels = (axis > 0 ? ticks : []).map(({ value, text }): Label => {
    const half = textWidth(text, font) / 2;
    return {
      ...font,
      text,
      x: clamp(x(value), half, width - half),
      y: (scrolls ? head : top) + axis / 2,
      anchor: 'middle',
    };
  });
  return {
    size,
    radius,
    dots,
    medians,
    grid: ticks.map(({ value }) => ({ x: x(value), top: start, bottom: top })),
    labels: [...labels, ...clearLabels(tickLabels, [], { x: 0, y: 0, ...size })],
  };
}
