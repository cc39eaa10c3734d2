import { max, min, range } from 'd3';
import { currencySign, formatValue, NO_VALUE, valueParts, type Theme } from 'tessera-esg/registry';
import { SWATCH_ROOM, type Swatch } from '../legend';
import { messages } from '../messages';
import { clamp, labelBlock, type Label, type Rect } from '../scene';
import type { Share } from './shares';
import { lineHeight, widest, type Font } from '../text';

const GAP = 14;
const SHORTENED_FROM = 1e6;
const MOST_DECIMALS = 12;

export interface ShareRow {
  label: string;
  color: string;
  value: string;
  percent: string;
}

export function percentOf({ value, fraction }: Share): string {
  return value === null ? NO_VALUE : formatValue(fraction * 100, '%');
}

/** `15,600 t` reads better than `15.6k t`, so figures are only shortened from a million. */
export function roundedParts(
  value: number,
  unit: string | null,
  total: number,
): ReturnType<typeof valueParts> {
  return valueParts(value < 100 ? value : Math.round(value), unit, {
    compact: total >= SHORTENED_FROM,
  });
}

/** Writes these values with one number of decimals: the fewest that they need, up to `most`. */
function evenly(values: number[], unit: string | null, most: number): (value: number) => string {
  const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
  const suffices = (digits: number): boolean =>
    values.every((value) => rounded(value, digits) === rounded(value, most));
  const needed = range(most).find(suffices) ?? most;
  const decimals = needed === 1 && currencySign(unit) ? 2 : needed;
  return (value) =>
    value > 0 && rounded(value, decimals) === 0
      ? `<${formatValue(10 ** -decimals, unit, { decimals })}`
      : formatValue(value, unit, { decimals });
}

export function shareRows(shares: Share[], unit: string | null, total: number): ShareRow[] {
  const values = shares.flatMap(({ value }) => value ?? []);
  // Three digits of the largest, and two of the smallest that has a slice to speak of.
  const size = (value = 1): number => Math.floor(Math.log10(value));
  const least = min(values.filter((value) => value > total / 200));
  const digits = clamp(Math.max(2 - size(max(values)), 1 - size(least)), 0, MOST_DECIMALS);
  const amount =
    total >= SHORTENED_FROM
      ? (value: number): string => formatValue(value, unit, { compact: true })
      : evenly(values, unit, digits);
  const percent = evenly(
    shares.map(({ fraction }) => fraction * 100),
    '%',
    1,
  );
  return shares.map(({ label, color, value, fraction }) => ({
    label,
    color,
    value: value === null ? messages.noData : amount(value),
    percent: value === null ? NO_VALUE : percent(fraction * 100),
  }));
}

function columnWidths(rows: ShareRow[], font: Font): Record<'label' | 'value' | 'percent', number> {
  const of = (key: keyof ShareRow): string[] => rows.map((row) => row[key]);
  return {
    label: SWATCH_ROOM + widest(of('label'), font),
    value: GAP + widest(of('value'), font),
    percent: GAP + widest(of('percent'), { ...font, weight: 600 }),
  };
}

/** The width at which nothing is cut. */
export function shareLegendWidth(rows: ShareRow[], font: Font): number {
  const { label, value, percent } = columnWidths(rows, font);
  return label + value + percent + 1;
}

/** A small table of names, values and shares. Values give way before names become unreadable. */
export function layoutShareLegend(
  rows: ShareRow[],
  box: Rect,
  font: Font,
  theme: Theme,
): { swatches: Swatch[]; labels: Label[]; strips: Rect[] } {
  const widths = columnWidths(rows, font);
  const withValues =
    box.width - widths.value - widths.percent >= Math.min(widths.label, font.size * 8);
  const room = box.width - SWATCH_ROOM - widths.percent - (withValues ? widths.value : 0);
  const height = box.height / rows.length;
  const right = box.x + box.width;
  const middle = (at: number): number => box.y + height * (at + 0.5);
  const maxLines = height >= lineHeight(font) * 2 + 2 ? 2 : 1;
  return {
    strips: rows.map((_, at) => ({ ...box, y: box.y + height * at, height })),
    swatches: rows.map(({ color }, at) => ({ x: box.x, y: middle(at), color })),
    labels: rows.flatMap(({ label, value, percent }, at): Label[] => {
      const line = { ...font, y: middle(at), color: theme.text };
      const figure: Label = {
        ...font,
        y: line.y,
        text: value,
        x: right - widths.percent,
        anchor: 'end',
      };
      return [
        ...labelBlock(
          { ...line, text: label, x: box.x + SWATCH_ROOM, anchor: 'start' },
          room,
          maxLines,
        ),
        ...(withValues ? [figure] : []),
        { ...line, text: percent, x: right, anchor: 'end', weight: 600 },
      ];
    }),
  };
}
