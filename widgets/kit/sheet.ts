import type { QueryResult } from 'tessera-esg/registry';
import { layoutLegend, type LegendLayout } from './legend';
import { messages } from './messages';
import type { AxisChartOptions } from './options';
import { labelBlock, type Label, type Rect, type Size } from './scene';
import type { Panel } from './series';
import { lineHeight } from './text';

/** The legend, and a box for each panel under it. */
export interface Sheet {
  /** Larger than the widget when it has to scroll. */
  size: Size;
  legend: LegendLayout;
  notes: Label[];
  cells: { panel: Panel; box: Rect }[];
}

export const SCROLLBAR = 12;
const GAP = 16;

/** What to draw on, given what the content needs. A scrollbar takes some of the other direction. */
export function scrolledSize(size: Size, needed: Size): Size {
  const [wide, tall] = [needed.width > size.width, needed.height > size.height];
  return {
    width: wide ? Math.ceil(needed.width) : Math.max(0, size.width - (tall ? SCROLLBAR : 0)),
    height: tall ? Math.ceil(needed.height) : Math.max(0, size.height - (wide ? SCROLLBAR : 0)),
  };
}

/** Says at the foot of a chart that the query's limit cut rows off. */
export function truncationNote({ truncated }: QueryResult, size: Size): Label[] {
  const note: Label = {
    text: messages.truncated,
    size: 11,
    x: 0,
    y: size.height - 8,
    anchor: 'start',
  };
  return truncated ? labelBlock(note, size.width) : [];
}

export const NOTE_HEIGHT = 18;

export function layoutSheet(
  result: QueryResult,
  panels: Panel[],
  size: Size,
  options: Pick<AxisChartOptions, 'showLegend' | 'fontSize'>,
  least: Partial<Size> = {},
): Sheet {
  const font = { size: options.fontSize };
  const split = result.groupings.length > 1;
  const named = options.showLegend && panels.some(({ series }) => split || series.length > 1);
  const entries = named
    ? panels.slice(0, split ? 1 : undefined).flatMap(({ series }) => series)
    : [];
  // With no unit to give, a lone panel's caption would only list the legend's names again.
  const repeatsLegend = named && !split && panels.length === 1 && !panels[0]?.unit;
  const room = { width: size.width - SCROLLBAR, height: size.height * 0.32 };
  const legend = layoutLegend(entries, room, font);
  const top = legend.height > 0 ? legend.height + 8 : 0;
  const foot = result.truncated ? NOTE_HEIGHT : 0;

  const cell = {
    width: least.width ?? 0,
    height: Math.max(least.height ?? 0, lineHeight(font) * 7),
  };
  const count = Math.max(1, panels.length);
  const across = Math.floor((size.width + GAP) / (Math.max(cell.width, 240) + GAP));
  const stackable = (size.height - top) / count >= Math.max(cell.height, 170);
  const rows = stackable ? count : Math.ceil(count / Math.max(1, across));
  const columns = Math.ceil(count / rows);
  const drawn = scrolledSize(size, {
    width: columns * (cell.width + GAP) - GAP,
    height: top + rows * (cell.height + GAP) - GAP + foot,
  });
  const width = (drawn.width + GAP) / columns - GAP;
  const height = (drawn.height - top - foot + GAP) / rows - GAP;
  return {
    size: drawn,
    legend,
    notes: truncationNote(result, drawn),
    cells: panels.map((panel, at) => {
      const x = (at % columns) * (width + GAP);
      return {
        panel: repeatsLegend ? { ...panel, caption: '' } : panel,
        box: { x, y: top + Math.floor(at / columns) * (height + GAP), width, height },
      };
    }),
  };
}
