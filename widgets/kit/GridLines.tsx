import { Shape } from '@visx/visx';
import type { ReactNode } from 'react';
import type { Theme } from 'tessera-esg/registry';
import type { Plot } from './plot';

export function GridLines({ plot, theme }: { plot: Plot; theme: Theme }): ReactNode {
  return plot.gridLines.map(({ from, to, zero }, at) => (
    <Shape.Line key={at} from={from} to={to} stroke={zero ? theme.axisLine : theme.gridLine} />
  ));
}
