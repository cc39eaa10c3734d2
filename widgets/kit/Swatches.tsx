import type { ReactNode } from 'react';
import { SWATCH, type Swatch } from './legend';

export function Swatches({ swatches }: { swatches: Swatch[] }): ReactNode {
  return swatches.map(({ x, y, color }, at) => (
    <rect key={at} x={x} y={y - SWATCH / 2} width={SWATCH} height={SWATCH} rx={3} fill={color} />
  ));
}
