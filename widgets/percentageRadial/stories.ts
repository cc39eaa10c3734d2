import type { Example, MeasureColumn } from 'tessera-esg/registry';
import { buildResult } from '../kit/build-result';
import { targetColumns } from '../kit/goals/sample';

function gauge(
  measure: Partial<MeasureColumn>,
  value: number,
  target: number | null,
  lastYear?: number,
): Example {
  const main = buildResult({
    measures: targetColumns(measure),
    rows: [[value, target, target === null ? null : value]],
    ...(lastYear && { previous: { dateRange: ['2024-01-01', '2024-12-31'], totals: [lastYear] } }),
  });
  return { data: { main } };
}

export const Typical = gauge(
  { title: 'Sample training', unit: 'h', goodDirection: 'up' },
  2160,
  3000,
);
export const Score = gauge(
  { title: 'Sample recycling rate', unit: '%', goodDirection: 'up' },
  48,
  null,
);
export const OverLimit = gauge(
  { title: 'Sample emissions', unit: 'tCO2e', goodDirection: 'down' },
  880,
  800,
);
export const NoTarget = gauge(
  { title: 'Sample water use', unit: 'm3', goodDirection: 'down' },
  14_200,
  null,
  16_000,
);
