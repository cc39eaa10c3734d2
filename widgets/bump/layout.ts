import { formatValue, type GroupingColumn } from 'tessera-esg/registry';
import { bandCentre } from '../kit/category-axis';
import { categoryColors, paintOf } from '../kit/colors';
import { markOf } from '../kit/results';
import { clamp, labelBlock, type Label, type Point, type Size, type Target } from '../kit/scene';
import { lineHeight } from '../kit/text';
import { shortFigure } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import { frameOf, LEAD, type View } from './frame';
import { messages } from './messages';
import type { Ranking } from './ranks';

export interface Course {
  color: string;
  /** Null is a gap. */
  points: ((Point & { radius: number }) | null)[];
  /** A dash of its colour by each of its names. `to` is the point that the name belongs to. */
  tags: (Point & { to?: Point })[];
}

export interface BumpLayout {
  size: Size;
  courses: Course[];
  rules: { from: Point; to: Point }[];
  labels: Label[];
  targets: (Target & { course: Course })[];
}

export function layoutBump(view: View, grouping: GroupingColumn, ranking: Ranking): BumpLayout {
  const { periods, runners } = ranking;
  const { data, options, theme } = view;
  const { title = '', unit = null } = data.main.measures[0] ?? {};
  const series = data.main.groupings[1]?.categories ?? [];
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const pitch = lineHeight(font);
  const { size, bands, left, right, rowHeight, nameRoom, yOf, ends, labels } = frameOf(
    view,
    grouping,
    ranking,
  );
  const { step } = bands;
  const radius = Math.min(options.markerSize, step / 3, rowHeight / 2.5);
  const colors = categoryColors(series, paintOf(view));
  const targets: BumpLayout['targets'] = [];
  const figures: Label[] = [];
  const courses = runners.map(({ category, places, at: position }, order): Course => {
    const color = colors[position] ?? theme.neutral;
    const course: Course = { color, points: [], tags: [] };
    course.points = places.map((place, at) => {
      const period = periods[at];
      if (!place || !period) return null;
      // Those who tie stand shoulder to shoulder, so that none hides another.
      const aside =
        (place.turn - (place.sharers - 1) / 2) * Math.min(6, (rowHeight * 0.6) / place.sharers);
      const [x, y] = [bandCentre(bands, at), yOf(place.rank - 1) + aside];
      targets.push({
        course,
        column: at,
        row: order,
        box: { x, y, width: 0, height: 0 },
        mark: markOf(0, [period, category]),
        distance(pointer) {
          const [dx, dy] = [Math.abs(pointer.x - x), Math.abs(pointer.y - y)];
          return dx > Math.max(step / 2, LEAD) || dy > rowHeight / 2
            ? Infinity
            : Math.hypot(dx, dy);
        },
        tooltip: () => ({
          title: period.label,
          rows: [
            {
              label: category.label,
              color,
              active: true,
              value: messages.place(place.rank, place.field, place.sharers > 1),
            },
            { label: title, value: formatValue(place.value, unit) },
          ],
        }),
      });
      if (options.showDataLabels) {
        const text = shortFigure(place.value, unit);
        figures.push({
          ...small,
          text,
          x,
          y: y - radius - small.size * 0.75,
          anchor: 'middle',
          color: theme.text,
          halo: theme.surface,
        });
      }
      const alone = !places[at - 1] && !places[at + 1];
      return { x, y, radius: Math.max(radius, alone ? 3 : 0) };
    });
    for (const { at, x, way, rows } of ends) {
      const [y, to] = [yOf(rows[order] ?? 0), course.points[at] ?? undefined];
      if (!to && way < 0) continue;
      course.tags.push({ x: x + way * (LEAD - 9), y, to });
      const name: Label = {
        ...font,
        text: category.label,
        x: x + way * LEAD,
        y,
        anchor: way > 0 ? 'start' : 'end',
        color: to && theme.text,
      };
      labels.push(...labelBlock(name, nameRoom, clamp(Math.floor((rowHeight - 2) / pitch), 1, 2)));
    }
    return course;
  });
  return {
    size,
    courses,
    targets,
    rules: runners.map((_, row) => ({
      from: { x: left, y: yOf(row) },
      to: { x: right, y: yOf(row) },
    })),
    labels: [...labels, ...clearLabels(figures, labels, { x: 0, y: 0, ...size })],
  };
}
