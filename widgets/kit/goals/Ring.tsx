import { arc } from 'd3';
import type { ReactNode, SVGProps } from 'react';
import type { Point } from '../scene';

/** Part of a ring. Angles are in radians, clockwise from the top. */
export interface Sweep {
  centre: Point;
  inner: number;
  outer: number;
  from: number;
  to: number;
}

/** Rounded within its angles, so that the ends add nothing to its length. */
export function Ring({ sweep, ...paint }: { sweep: Sweep } & SVGProps<SVGPathElement>): ReactNode {
  const { centre, inner, outer, from, to } = sweep;
  if (to <= from) return null;
  const path = arc().cornerRadius((outer - inner) / 2)({
    innerRadius: inner,
    outerRadius: outer,
    startAngle: from,
    endAngle: to,
  });
  return <path d={path ?? undefined} transform={`translate(${centre.x} ${centre.y})`} {...paint} />;
}
