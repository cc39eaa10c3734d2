import type { GroupingColumn, WidgetViewProps } from 'tessera-esg/registry';
import { bottomAxis, leastBand, type Bands } from '../kit/category-axis';
import { titleWithUnit } from '../kit/results';
import { labelBlock, type Label, type Size } from '../kit/scene';
import { NOTE_HEIGHT, scrolledSize, truncationNote } from '../kit/sheet';
import { lineHeight, widest } from '../kit/text';
import type { BumpOptions } from './definition';
import { messages } from './messages';
import { nameRows, type Ranking } from './ranks';

export type View = Pick<WidgetViewProps<BumpOptions>, 'data' | 'options' | 'size' | 'theme'>;

/** From an end of the lines to the names there. */
export const LEAD = 28;

/** The captions and axes, and the room that they leave for the lines. */
export interface Frame {
  size: Size;
  bands: Bands;
  left: number;
  right: number;
  rowHeight: number;
  nameRoom: number;
  yOf: (row: number) => number;
  /** Each end that has names: its period, the way that they lie from it, and each runner's row. */
  ends: { at: number; x: number; way: number; rows: number[] }[];
  labels: Label[];
}

export function frameOf(
  view: View,
  grouping: GroupingColumn,
  { periods, runners }: Ranking,
): Frame {
  const { data, options } = view;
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
  return { size, bands, left, right, rowHeight, nameRoom, yOf, ends, labels };
}
