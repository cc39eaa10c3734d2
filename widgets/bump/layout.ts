import { formatValue, type GroupingColumn, type WidgetViewProps } from 'tessera-esg/registry';
import { bandCentre, bottomAxis, leastBand } from '../kit/category-axis';
import { categoryColors, paintOf } from '../kit/colors';
import { markOf, titleWithUnit } from '../kit/results';
import { clamp, labelBlock, type Label, type Point, type Size, type Target } from '../kit/scene';
import { NOTE_HEIGHT, scrolledSize, truncationNote } from '../kit/sheet';
import { lineHeight, widest } from '../kit/text';
import { shortFigure } from '../kit/value-axis';
import { clearLabels } from '../kit/value-labels';
import type { BumpOptions } from './definition';
import { messages } from './messages';
import { nameRows, type Ranking } from './ranks';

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

type View = Pick<WidgetViewProps<BumpOptions>, 'data' | 'options' | 'size' | 'theme'>;

/** From an end of the lines to the names there. */
const LEAD = 28;

export function layoutBump(
  view: View,
  grouping: GroupingColumn,
  { periods, runners }: Ranking,
): BumpLayout {
  const { data, options, theme } = view;
  const { title = '', unit = null } = data.main.measures[0] ?? {};
  const series = data.main.groupings[1]?.categories ?? [];
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const pitch = lineHeight(font);
  const captions = [
    messages.caption[options.firstPlace](titleWithUnit({ title, unit })),
    ...(series.some(({ other }) => other) ? [messages.among(runners.length)] : []),
  ];
  const top = captions.length * pitch + 6;
  const foot = data.main.truncated ? NOTE_HEIGHT : 0;
  const axisRoom = Math.max(pitch * 2 + 8, view.size.height * 0.25);
  const names = runners.map(({ category }) => category.label);
  const nameRoom = Math.min(widest(names, font), Math.max(font.size * 4, view.size.width * 0.24));
  const ranksRoom = options.hideYAxis ? 0 : widest([String(runners.length)], font) + 8;
  const size = scrolledSize(view.size, {
    width:
      ranksRoom +
      nameRoom +
      LEAD * 2 +
      (grouping.granularity ? 0 : periods.length * leastBand(font)),
    height:
      top +
      runners.length * (pitch + 2) +
      (grouping.granularity && !options.skewLabels ? pitch * 2 + 8 : axisRoom) +
      foot,
  });
  const right = size.width - nameRoom - LEAD;
  const bothEnds = periods.length > 1 && right - ranksRoom - nameRoom - LEAD >= font.size * 22;
  const left = ranksRoom + (bothEnds ? nameRoom + LEAD : 10);
  // Dates run from edge to edge. A name needs a whole band, to be centred under its point.
  const flush = grouping.granularity !== undefined && periods.length > 1;
  const step = Math.max(1, right - left) / (periods.length - Number(flush));
  const bands = { start: flush ? left - step / 2 : left, step };
  const axis = options.hideXAxis
    ? { height: 0, labels: [] }
    : bottomAxis(
        { ...grouping, categories: periods },
        bands,
        { left: 0, right: size.width, height: axisRoom },
        font,
        options.skewLabels,
      );
  const bottom = size.height - axis.height - foot;
  const rowHeight = Math.max(1, bottom - top) / runners.length;
  const yOf = (row: number): number => top + rowHeight * (row + 0.5);
  const radius = Math.min(options.markerSize, step / 3, rowHeight / 2.5);

  const labels: Label[] = [
    ...captions.flatMap((text, at) =>
      labelBlock(
        {
          ...small,
          weight: at === 0 ? 500 : 400,
          text,
          x: 0,
          y: pitch * (at + 0.5),
          anchor: 'start',
        },
        size.width,
      ),
    ),
    ...(options.hideYAxis ? [] : runners).map((_, row): Label => ({
      ...font,
      text: String(row + 1),
      x: ranksRoom - 8,
      y: yOf(row),
      anchor: 'end',
    })),
    ...axis.labels.map((label) => ({ ...label, y: label.y + bottom })),
    ...truncationNote(data.main, size),
  ];
  const ends = [
    { at: periods.length - 1, x: right, way: 1 },
    ...(bothEnds ? [{ at: 0, x: left, way: -1 }] : []),
  ].map((end) => ({
    ...end,
    rows: nameRows(runners.map(({ places }) => places[end.at])),
  }));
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
