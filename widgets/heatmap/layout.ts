import { formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import { bottomAxis, leastBand, sideAxis } from '../kit/category-axis';
import { inkOn } from '../kit/colors';
import { markOf } from '../kit/results';
import { centreOf, distanceTo, type Label, type Size, type Target } from '../kit/scene';
import { NOTE_HEIGHT, SCROLLBAR, scrolledSize, truncationNote } from '../kit/sheet';
import { widest } from '../kit/text';
import { shortFigure } from '../kit/value-axis';
import { colorScale, scoreScale } from './color-scale';
import type { HeatmapOptions } from './definition';
import { layoutScaleLegend, type Patch } from './scale-legend';

export interface HeatmapLayout {
  size: Size;
  /** The cells, and the steps of the legend. */
  patches: Patch[];
  labels: Label[];
  targets: Target[];
}

type View = Pick<WidgetViewProps<HeatmapOptions>, 'data' | 'options' | 'size' | 'theme'>;

export function layoutHeatmap({ data, options, size: room, theme }: View): HeatmapLayout {
  const { groupings, measures, rows, truncated } = data.main;
  const [[across, down], [column]] = [groupings, measures];
  const values = rows.flatMap(({ values }) => values[0] ?? []);
  if (!across || !down || !column || values.length === 0) {
    return { size: room, patches: [], labels: [], targets: [] };
  }
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const [columns, lines] = [across.categories.length, down.categories.length];
  const scale = options.scoreBands
    ? scoreScale(theme)
    : colorScale(values, { theme, palette: options.colorPalette });
  const legend = layoutScaleLegend({
    scale: options.showLegend && scale.thresholds.length > 0 ? scale : undefined,
    column,
    hasGaps: values.length < columns * lines,
    width: room.width - SCROLLBAR,
    font: small,
  });

  // Row labels are never wider than on one line, so the columns can be placed before the rows.
  const sideRoom = room.width * 0.3;
  const left = options.hideYAxis
    ? 0
    : sideAxis(down, { start: 0, step: leastBand(font) }, sideRoom, font).width;
  const width = left + columns * (across.granularity ? 1 : leastBand(font));
  const axisAt = (right: number): ReturnType<typeof bottomAxis> =>
    options.hideXAxis
      ? { height: 0, labels: [], level: true }
      : bottomAxis(
          across,
          { start: left, step: (right - left) / columns },
          { left: 0, right, height: room.height * 0.28 },
          font,
          options.skewLabels,
        );
  const margins = legend.height + (truncated ? NOTE_HEIGHT : 0);
  const height =
    margins + axisAt(Math.max(width, room.width - SCROLLBAR)).height + lines * leastBand(font);
  const size = scrolledSize(room, { width, height });
  const axis = axisAt(size.width);
  const cell = {
    width: (size.width - left) / columns,
    height: (size.height - margins - axis.height) / lines,
  };
  const side = sideAxis(down, { start: legend.height, step: cell.height }, left - 1, font);
  const gap = cell.width > 12 ? 2 : cell.width > 4 ? 1 : 0;

  const found = new Map(rows.map(({ at, values }) => [at.join(), values[0]]));
  const figureWidth = widest(
    values.map((value) => shortFigure(value, column.unit)),
    small,
  );
  const figureSize = Math.min(small.size, (small.size * (cell.width - gap - 4)) / figureWidth);
  const layout: HeatmapLayout = {
    size,
    patches: legend.patches,
    targets: [],
    labels: [
      ...legend.labels,
      ...truncationNote(data.main, size),
      ...(options.hideYAxis ? [] : side.labels).map((label) => ({ ...label, x: label.x + left })),
      ...axis.labels.map((label) => ({
        ...label,
        y: label.y + legend.height + cell.height * lines,
      })),
    ],
  };
  down.categories.forEach((rowCategory, row) =>
    across.categories.forEach((category, at) => {
      const value = found.get(`${at},${row}`);
      const box = {
        x: left + cell.width * at + gap / 2,
        y: legend.height + cell.height * row + 1,
        width: Math.max(0, cell.width - gap),
        height: Math.max(0, cell.height - 2),
      };
      if (typeof value !== 'number') {
        if (gap > 1) layout.patches.push({ box });
        return;
      }
      const color = scale.colorOf(value);
      layout.patches.push({ box, color });
      if (options.showDataLabels && figureSize >= Math.min(9, small.size)) {
        const text = shortFigure(value, column.unit);
        layout.labels.push({
          ...centreOf(box),
          text,
          size: figureSize,
          anchor: 'middle',
          color: inkOn(color),
        });
      }
      layout.targets.push({
        column: at,
        row,
        box,
        distance: (pointer) =>
          distanceTo(box, pointer) > 1.5 ? Infinity : distanceTo(box, pointer),
        mark: markOf(0, [category, rowCategory]),
        tooltip: () => ({
          title: `${category.label} · ${rowCategory.label}`,
          rows: [
            { label: column.title, value: formatValue(value, column.unit), color, active: true },
          ],
        }),
      });
    }),
  );
  return layout;
}
