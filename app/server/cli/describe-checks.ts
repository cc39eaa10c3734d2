import { formatRange, formatValue } from 'tessera-esg/registry';
import {
  checkMessages as messages,
  type Checks,
  type Outlier,
  type Overlap,
  type RepeatedFigures,
} from '../../contract/data-set-checks';

function describeFigures({ indicator, unit, averaged, older, newer }: RepeatedFigures): string {
  const side = ({ total, from, to }: RepeatedFigures['older']): string =>
    `${formatValue(total, unit)} for ${formatRange([from, to])}`;
  return `  ${indicator}${averaged ? ' (average)' : ''}: ${side(older)} there, ${side(newer)} here`;
}

function describeOverlap(overlap: Overlap): string[] {
  const { repeats, records, figures } = overlap;
  const heading = messages.overlap[repeats](messages.nameOf(overlap), records);
  return [`${heading}:`, ...figures.map(describeFigures)];
}

function describeOutlier(outlier: Outlier): string {
  const { row, indicator, value, unit, usual } = outlier;
  return `Row ${row}: ${indicator} of ${formatValue(value, unit)} looks ${messages.timesUsual(outlier)}. It is usually about ${formatValue(usual, unit)}.`;
}

export function describeChecks(checks: Checks): string[] {
  return [...checks.overlaps.flatMap(describeOverlap), ...checks.outliers.map(describeOutlier)];
}
