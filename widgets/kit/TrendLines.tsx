import { Shape } from '@visx/visx';
import type { ReactNode } from 'react';
import type { Theme } from 'tessera-esg/registry';
import type { TrendLine } from './trend-line';

export function TrendLines({ lines, theme }: { lines: TrendLine[]; theme: Theme }): ReactNode {
  return lines.map(({ from, to, color = theme.text, dotted }, at) => (
    <Shape.Line
      key={at}
      from={from}
      to={to}
      stroke={color}
      strokeWidth={1.5}
      strokeDasharray={dotted ? '2 3' : '7 5'}
    />
  ));
}
