import { extent, scaleLinear } from 'd3';
import { formatValue, type QueryResult, type WidgetViewProps } from 'tessera-esg/registry';
import { paintOf } from '../kit/colors';
import type { Swatch } from '../kit/legend';
import { markOf, titleWithUnit } from '../kit/results';
import {
  clamp,
  labelBlock,
  type Label,
  type Point,
  type Rect,
  type Size,
  type Target,
} from '../kit/scene';
import { panelsOf, seriesTooltip, type Panel } from '../kit/series';
import { layoutSheet } from '../kit/sheet';
import { lineHeight, shorten, textWidth, type Font } from '../kit/text';
import type { RadarOptions } from './definition';
import { axisNames, fitWeb, leastHeight, pointOn, type Web } from './web';

/** One web, for the series that share a unit. */
export interface Dial {
  panel: Panel;
  web: Web;
  /** The values at the centre and at the rim, and those of the rings. */
  range: [number, number];
  rings: number[];
}

export interface RadarTarget extends Target {
  point: Point;
  color: string;
  text: string;
}

export interface RadarLayout {
  size: Size;
  dials: Dial[];
  swatches: Swatch[];
  labels: Label[];
  targets: RadarTarget[];
}

type View = Pick<WidgetViewProps<RadarOptions>, 'options' | 'size' | 'theme'>;

const NEAR = 36;

function dialOf(panel: Panel, web: Web, fontSize: number): Dial {
  const [least = 0, most = 0] = extent(
    panel.series.flatMap(({ values }) => values.filter((value) => value !== null)),
  );
  const count = clamp(Math.floor(web.radius / (fontSize * 2)), 2, 4);
  const top = Math.max(0, most) || (least < 0 ? 0 : 1);
  const scale = scaleLinear([Math.min(0, least), top], [0, 1]).nice(4);
  const [from = 0, to = 1] = scale.domain();
  return { panel, web, range: [from, to], rings: scale.ticks(count) };
}

/** Says what a web measures. A long title gives way to the unit, without which the scale is bare. */
function captionOf(
  { series, unit }: Panel,
  { measures }: QueryResult,
  room: number,
  font: Font,
): string {
  const shown = measures.filter((_, at) => series.some(({ measure }) => measure === at));
  const own = shown.filter(({ benchmark }) => !benchmark);
  const title = (own.length > 0 ? own : shown).map((column) => column.title).join(', ');
  const taken = textWidth(titleWithUnit({ title: '', unit }), font);
  return titleWithUnit({ title: shorten(title, room - taken, font), unit });
}

export const fractionOf = ({ range: [from, to] }: Dial, value: number): number =>
  (value - from) / (to - from);

function boxOf(label: Label): Rect {
  const width = textWidth(label.text, label);
  const x = label.x - width * { start: 0, middle: 0.5, end: 1 }[label.anchor];
  return { x, y: label.y - label.size * 0.6, width, height: label.size * 1.2 };
}

/** Adds each of the optional labels that is inside the frame and clear of those before it. */
function withThoseThatFit(placed: Label[], optional: Label[], frame: Rect): Label[] {
  const kept = [...placed];
  const boxes = placed.map(boxOf);
  for (const label of optional) {
    const box = boxOf(label);
    const [right, bottom] = [box.x + box.width, box.y + box.height];
    const inside =
      box.x >= frame.x &&
      right <= frame.x + frame.width &&
      box.y >= frame.y &&
      bottom <= frame.y + frame.height;
    const hits = ({ x, y, width, height }: Rect): boolean =>
      box.x < x + width + 2 && x < right + 2 && box.y < y + height && y < bottom;
    if (!inside || boxes.some(hits)) continue;
    kept.push(label);
    boxes.push(box);
  }
  return kept;
}

function targetsOf(dial: Dial, result: QueryResult, firstRow: number): RadarTarget[] {
  const { panel, web } = dial;
  const categories = result.groupings[0]?.categories ?? [];
  return panel.series.flatMap((series, row) =>
    categories.flatMap((category, axis): RadarTarget[] => {
      const value = series.values[axis] ?? null;
      if (value === null) return [];
      const point = pointOn(web, axis, fractionOf(dial, value));
      const distance = ({ x, y }: Point): number => {
        const away = Math.hypot(x - point.x, y - point.y);
        return away > NEAR ? Infinity : away;
      };
      return [
        {
          point,
          color: series.color,
          text: formatValue(value, panel.unit === '%' ? '%' : null, { compact: true }),
          column: axis,
          row: firstRow + row,
          box: { ...point, width: 0, height: 0 },
          distance,
          mark: markOf(series.measure, [category, series.category]),
          tooltip: () => seriesTooltip(panel, category.label, axis, series, false),
        },
      ];
    }),
  );
}

/** A web for each unit, each with its own caption and scale. */
export function layoutRadar(result: QueryResult, view: View): RadarLayout {
  const { options, theme } = view;
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, options.fontSize - 1), halo: theme.surface };
  const categories = result.groupings[0]?.categories ?? [];
  const names = options.hideXAxis ? [] : categories.map(({ label }) => label);
  const panels = panelsOf(result, paintOf(view));
  const captionHeight = lineHeight(font) + 2;
  const height = captionHeight + Math.max(150, leastHeight(categories.length, font));
  const sheet = layoutSheet(result, panels, view.size, options, { height });

  const parts = sheet.cells.map(({ panel, box: cell }, at) => {
    const box = { ...cell, y: cell.y + captionHeight, height: cell.height - captionHeight };
    const web = fitWeb(box, categories.length, names, font, options.radialSize / 100);
    const dial = dialOf(panel, web, options.fontSize);
    const targets = targetsOf(dial, result, at * 1000);
    const caption: Label = {
      ...font,
      text: panel.caption && captionOf(panel, result, cell.width, font),
      x: cell.x,
      y: cell.y + captionHeight / 2,
      anchor: 'start',
    };
    const scale = dial.rings.toReversed().map((value): Label => {
      const { x, y } = pointOn(web, 0, fractionOf(dial, value));
      const text = formatValue(value, panel.unit === '%' ? '%' : null, { compact: true });
      return { ...small, text, x: x - 7, y: y + small.size * 0.35, anchor: 'end' };
    });
    const values = targets.map(({ point, text }): Label => {
      const y = point.y + (point.y > web.centre.y + 1 ? 1 : -1) * (small.size * 0.6 + 4);
      return { ...small, weight: 500, text, color: theme.text, x: point.x, y, anchor: 'middle' };
    });
    const labels = withThoseThatFit(
      [...labelBlock(caption, cell.width), ...axisNames(web, box, names, font, theme.text)],
      [...(options.hideYAxis ? [] : scale), ...(options.showDataLabels ? values : [])],
      cell,
    );
    return { dial, targets, labels };
  });
  return {
    size: sheet.size,
    dials: parts.map(({ dial }) => dial),
    swatches: sheet.legend.swatches,
    labels: [...sheet.legend.labels, ...parts.flatMap(({ labels }) => labels), ...sheet.notes],
    targets: parts.flatMap(({ targets }) => targets),
  };
}
