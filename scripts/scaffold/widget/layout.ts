import { extent, scaleLinear } from 'd3';
import {
  categoriesOf,
  colorAt,
  distanceTo,
  labelBlock,
  lineHeight,
  markOf,
  paintOf,
  scrolledSize,
  widest,
  type Label,
  type Point,
  type Size,
  type Target,
} from 'tessera-esg/kit';
import { formatValue, type WidgetViewProps } from 'tessera-esg/registry';
import type { LollipopOptions } from './definition';

const GAP = 10;

/** One row. As a Target, it can be reached by the pointer and the keyboard. */
export interface Row extends Target {
  /** A missing value has no dot. It is never drawn as zero. */
  dot?: Point;
  color: string;
  labels: Label[];
}

export interface Layout {
  size: Size;
  /** Where the stems start. */
  zero: number;
  rows: Row[];
}

type View = Pick<WidgetViewProps<LollipopOptions>, 'data' | 'options' | 'size' | 'theme'>;

/** Pure geometry, always left to right: Canvas mirrors it for right-to-left pages. */
export function layout(view: View): Layout {
  const { data, options, theme } = view;
  const { title = '', unit = null } = data.main.measures[0] ?? {};
  const font = { size: options.fontSize };
  const entries = data.main.rows.map((row) => {
    const [category] = categoriesOf(data.main, row);
    const value = row.values[0] ?? null;
    const figure = formatValue(value, unit, { compact: Math.abs(value ?? 0) >= 1e6 });
    return { category, name: category?.label ?? '', value, figure };
  });

  // Rows keep a readable height, and the chart scrolls when they need more room than it has.
  const least = Math.max(lineHeight(font), options.dotSize * 2) + 6;
  const size = scrolledSize(view.size, { width: 0, height: entries.length * least });
  const height = Math.min(size.height / entries.length, least * 2.5);
  const lines = height > lineHeight(font) * 2 + 6 ? 2 : 1;

  const columnFor = (texts: string[]): number => Math.min(widest(texts, font), size.width * 0.35);
  const names = columnFor(entries.map(({ name }) => name));
  const figures = options.showDataLabels ? columnFor(entries.map(({ figure }) => figure)) : 0;
  const start = names + GAP + options.dotSize;
  const end = Math.max(start, size.width - figures - GAP - options.dotSize);
  const [low = 0, high = 0] = extent([0, ...entries.flatMap(({ value }) => value ?? [])]);
  const x = scaleLinear([low, high === low ? 1 : high], [start, end]);

  const rows = entries.map(({ category, name, value, figure }, at): Row => {
    const box = { x: 0, y: at * height, width: size.width, height };
    const y = box.y + height / 2;
    const color = category?.value === null ? theme.neutral : colorAt(paintOf(view), 0);
    const figureLabel: Label = { ...font, text: figure, x: size.width, y, anchor: 'end' };
    return {
      dot: value === null ? undefined : { x: x(value), y },
      color,
      labels: [
        ...labelBlock({ ...font, text: name, x: names, y, anchor: 'end' }, names, lines),
        ...(figures > 0 ? labelBlock({ ...figureLabel, color: theme.text }, figures) : []),
      ],
      box,
      column: 0,
      row: at,
      distance: (pointer) => (distanceTo(box, pointer) === 0 ? 0 : Infinity),
      // With a mark, the dashboard can filter by this row and show the records behind it.
      mark: markOf(0, [category]),
      tooltip: () => ({
        title: name,
        rows: [{ label: title, value: formatValue(value, unit), color, active: true }],
      }),
    };
  });
  return { size, zero: x(0), rows };
}
