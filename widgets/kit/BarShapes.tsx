import { Shape } from '@visx/visx';
import type { ReactNode } from 'react';
import type { Bar } from './bars';

const RADIUS = 4;

export function BarShapes({ bars }: { bars: Bar[] }): ReactNode {
  return bars.map(({ box, color, tip }, at) =>
    tip && Math.min(box.width, box.height) > RADIUS ? (
      <Shape.BarRounded
        key={at}
        {...box}
        {...{ [tip]: true }}
        radius={RADIUS}
        fill={color}
        data-mark
      />
    ) : (
      <Shape.Bar key={at} {...box} fill={color} data-mark />
    ),
  );
}
