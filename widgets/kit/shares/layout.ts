import { pie, pointRadial } from 'd3';
import { formatValue, type MeasureColumn, type Theme } from 'tessera-esg/registry';
import { inkOn } from '../colors';
import type { Swatch } from '../legend';
import { messages } from '../messages';
import type { ShareOptions } from '../options';
import { markOf } from '../results';
import {
  centreOf,
  clamp,
  distanceTo,
  labelBlock,
  type Label,
  type Point,
  type Rect,
  type Size,
  type Target,
} from '../scene';
import {
  layoutShareLegend,
  percentOf,
  roundedParts,
  shareLegendWidth,
  shareRows,
  type ShareRow,
} from './legend';
import type { Share } from './shares';
import { scrolledSize } from '../sheet';
import { lineHeight, textWidth, type Font } from '../text';

export interface Slice {
  startAngle: number;
  endAngle: number;
  color: string;
}

export interface ShareLayout {
  size: Size;
  centre: Point;
  outer: number;
  inner: number;
  slices: Slice[];
  swatches: Swatch[];
  labels: Label[];
  targets: (Target & { slice: Slice; strip?: Rect })[];
}

interface Request {
  shares: Share[];
  total: number;
  column: Pick<MeasureColumn, 'title' | 'unit'>;
  /** The hole's radius as a fraction of the whole. */
  hole: number;
  size: Size;
  options: ShareOptions & { valueFontSize?: number };
  theme: Theme;
}

const GAP = 20;
/** Every slice is measured against this, so that equal slices are labelled alike. */
const WIDEST_SHARE = '44.4%';
/** Room for the ring that marks the chosen slice. */
export const HALO = 6;

/** Puts the legend beside the circle or under it, whichever leaves the larger circle. */
function arrange(
  size: Size,
  rows: ShareRow[],
  font: Font,
): { size: Size; circle: Rect; legend: Rect } {
  const natural = shareLegendWidth(rows, font);
  const tight = rows.length * (font.size + 5);
  const easy = rows.length * (font.size + 12);
  const sideWidth = Math.min(natural, Math.max(size.width * 0.58, size.width - size.height - GAP));
  const beside = Math.min(size.height, size.width - sideWidth - GAP);
  const under = Math.min(size.width, size.height - tight - GAP / 2);
  if (beside * (sideWidth < natural ? 0.7 : 1) >= under && size.width >= 230) {
    const drawn = scrolledSize(size, { width: 0, height: tight });
    const diameter = Math.min(beside, drawn.width - sideWidth - GAP);
    const gap = Math.min(GAP * 2, drawn.width - diameter - sideWidth);
    const x = (drawn.width - diameter - gap - sideWidth) / 2;
    const height = Math.min(
      drawn.height,
      sideWidth < natural ? rows.length * lineHeight(font) * 2.4 : easy,
    );
    return {
      size: drawn,
      circle: { x, y: (size.height - diameter) / 2, width: diameter, height: diameter },
      legend: { x: x + diameter + gap, y: (drawn.height - height) / 2, width: sideWidth, height },
    };
  }
  const height = clamp(size.height * 0.3, tight, easy);
  const diameter = Math.max(80, Math.min(size.width, size.height - height - GAP / 2));
  const needed = diameter + GAP / 2 + height;
  const drawn = scrolledSize(size, { width: 0, height: Math.floor(needed) });
  const y = Math.max(0, (drawn.height - needed) / 2);
  const width = Math.min(drawn.width, Math.max(natural, Math.min(diameter + 40, 300)));
  return {
    size: drawn,
    circle: { x: (drawn.width - diameter) / 2, y, width: diameter, height: diameter },
    legend: { x: (drawn.width - width) / 2, y: y + diameter + GAP / 2, width, height },
  };
}

export function layoutShares(request: Request): ShareLayout {
  const { shares, column, hole, options, theme } = request;
  const font = { size: options.fontSize };
  const rows = shareRows(shares, column.unit, request.total);
  const placed = options.showLegend ? arrange(request.size, rows, font) : undefined;
  const circle = placed?.circle ?? { x: 0, y: 0, ...request.size };
  const legend = placed && layoutShareLegend(rows, placed.legend, font, theme);
  const centre = centreOf(circle);
  const outer = Math.max(
    1,
    ((Math.min(circle.width, circle.height) / 2 - HALO) * options.radialSize) / 100,
  );
  const inner = outer * hole;
  const radius = hole > 0 ? (inner + outer) / 2 : outer * 0.66;
  const labels = [
    ...(legend?.labels ?? []),
    ...(hole > 0 ? totalLabels(request, centre, inner) : []),
  ];
  const targets: ShareLayout['targets'] = [];

  const arcs = pie<Share>()
    .sort(null)
    .value(({ fraction }) => fraction)(shares);
  const slices = arcs.map(({ data: share, startAngle, endAngle }, at) => {
    const slice = { startAngle, endAngle, color: share.color };
    const [dx, dy] = pointRadial((startAngle + endAngle) / 2, radius);
    const middle = { x: centre.x + dx, y: centre.y + dy };
    const text = percentOf(share);
    const label: Label = {
      ...middle,
      text,
      size: Math.max(8, font.size - 1),
      weight: 600,
      anchor: 'middle',
      color: inkOn(share.color),
    };
    const room = Math.min(
      (endAngle - startAngle) * radius,
      hole > 0 ? outer - inner : outer * 0.66,
    );
    if (options.showDataLabels && textWidth(WIDEST_SHARE, label) + 4 <= room) labels.push(label);
    const strip = legend?.strips[at];
    if (share.category && share.value !== null) {
      targets.push({
        column: at,
        row: 0,
        slice,
        strip,
        box: { ...middle, width: 0, height: 0 },
        distance: (pointer) => {
          const [x, y] = [pointer.x - centre.x, pointer.y - centre.y];
          const angle = (Math.atan2(x, -y) + 2 * Math.PI) % (2 * Math.PI);
          const reach = Math.hypot(x, y);
          const onSlice =
            reach >= inner && reach <= outer && angle >= startAngle && angle < endAngle;
          return onSlice || (strip && distanceTo(strip, pointer) === 0) ? 0 : Infinity;
        },
        mark: markOf(0, [share.category]),
        tooltip: () => ({
          title: share.label,
          rows: [
            {
              label: column.title,
              value: formatValue(share.value, column.unit),
              color: share.color,
              active: true,
            },
            { label: messages.share, value: text },
          ],
        }),
      });
    }
    return slice;
  });
  const swatches = legend?.swatches ?? [];
  return {
    size: placed?.size ?? request.size,
    centre,
    outer,
    inner,
    slices,
    swatches,
    labels,
    targets,
  };
}

function totalLabels(
  { total, column, theme, options }: Request,
  centre: Point,
  radius: number,
): Label[] {
  const { figure, unit } = roundedParts(total, column.unit, total);
  const size = Math.min(
    options.valueFontSize || 30,
    radius * (options.valueFontSize ? 0.7 : 0.5),
    (radius * 1.5) / textWidth(figure, { size: 1, weight: 600 }),
  );
  if (size < 7) return [];
  const small = clamp(size * 0.5, 9, 13);
  const shared = { x: centre.x, anchor: 'middle' } as const;
  return [
    { ...shared, text: figure, size, weight: 600, y: centre.y - small * 0.6, color: theme.text },
    ...labelBlock(
      { ...shared, text: unit || messages.total, size: small, y: centre.y + size * 0.6 + 1 },
      radius * 1.8,
    ),
  ];
}
