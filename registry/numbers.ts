import type { GoodDirection } from './result';
import { currencySign, unitLabel } from './units';

export const NO_VALUE = '–';

export interface NumberStyle {
  /** Three digits and k, M, B or T. */
  compact?: boolean;
  /** Exactly this many, so that a column of figures lines up. */
  decimals?: number;
}

const plain = new Intl.NumberFormat('en-US', { maximumFractionDigits: 2 });
const money = new Intl.NumberFormat('en-US', {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});
const small = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const abbreviated = new Intl.NumberFormat('en-US', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});
const fixed = (decimals: number): Intl.NumberFormat =>
  new Intl.NumberFormat('en-US', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

/** Unless its decimals are fixed, a value that is not zero never reads as 0. */
export function formatNumber(value: number, { compact, decimals }: NumberStyle = {}): string {
  const size = Math.abs(value);
  const usual = compact ? abbreviated : size < 1 ? small : plain;
  const format = decimals === undefined ? usual : fixed(decimals);
  return `${value < 0 ? '−' : ''}${format.format(size).replace('K', 'k')}`;
}

/** A value apart from its unit, for setting them in different type. */
export function valueParts(
  value: number,
  unit: string | null,
  style: NumberStyle = {},
): { figure: string; unit: string } {
  const sign = currencySign(unit);
  if (sign) {
    const size = Math.abs(value);
    const pence =
      !style.compact && style.decimals === undefined && !Number.isInteger(size) && size >= 0.01;
    const digits = pence ? money.format(size) : formatNumber(size, style);
    return { figure: `${value < 0 ? '−' : ''}${sign}${digits}`, unit: '' };
  }
  if (unit === '%') {
    const points = style.decimals === undefined ? formatPercent(value) : formatNumber(value, style);
    return { figure: `${points}%`, unit: '' };
  }
  const figure = formatNumber(value, style);
  if (unit === 'tCO2e' && /[kM]$/.test(figure)) {
    return { figure: figure.slice(0, -1), unit: `${figure.slice(-1)}tCO2e` };
  }
  return { figure, unit: unit ? unitLabel(unit) : '' };
}

export function formatValue(
  value: number | null,
  unit: string | null,
  style?: NumberStyle,
): string {
  if (value === null) return NO_VALUE;
  const parts = valueParts(value, unit, style);
  return parts.unit ? `${parts.figure} ${parts.unit}` : parts.figure;
}

function formatPercent(points: number): string {
  return formatNumber(
    Math.abs(points) < 1 ? Number(points.toPrecision(2)) : Math.round(points * 10) / 10,
  );
}

export interface Change {
  direction: 'up' | 'down' | 'flat';
  difference: number;
  /** In points. Null when the earlier value is zero or negative, where a percentage misleads. */
  percent: number | null;
  tone: 'good' | 'bad' | 'neutral';
}

export function changeBetween(previous: number, current: number, good: GoodDirection): Change {
  // Sums of the same figures in another order can differ in their last binary digits.
  const noise = Math.abs(current - previous) <= Math.abs(previous) * 1e-13;
  const difference = noise ? 0 : current - previous;
  const direction = difference === 0 ? 'flat' : difference > 0 ? 'up' : 'down';
  const judged = direction !== 'flat' && good !== 'neutral';
  return {
    direction,
    difference,
    percent: previous > 0 ? (difference / previous) * 100 : null,
    tone: judged ? (direction === good ? 'good' : 'bad') : 'neutral',
  };
}
