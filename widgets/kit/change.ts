import { formatNumber, formatValue, type Change } from 'tessera-esg/registry';
import { messages } from './messages';

/** A percentage changes by points, and a figure that was zero or less by its difference. */
export function changeText(
  { direction, difference, percent }: Change,
  unit: string | null,
  words = messages.changes,
): string {
  if (direction === 'flat') return words.flat();
  const size = Math.abs(difference);
  const amount =
    unit === '%'
      ? messages.points(formatNumber(size, { compact: true }))
      : percent === null
        ? formatValue(size, unit, { compact: true })
        : formatValue(Math.abs(percent), '%');
  return words[direction](amount);
}
