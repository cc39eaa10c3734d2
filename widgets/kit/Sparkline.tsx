import { Scale, Shape } from '@visx/visx';
import { extent } from 'd3';
import type { ReactNode } from 'react';
import type { Point, Size } from './scene';

interface Props {
  /** Null is a gap. */
  values: (number | null)[];
  /** Without a place, it stands in the flow. */
  box: Size & Partial<Point>;
  color: string;
  mirrored: boolean;
  /** An amount is an area that stands on zero. Any other figure is a line over its own range. */
  filled: boolean;
}

const INSET = 3;

export function Sparkline({ values, box, color, mirrored, filled }: Props): ReactNode {
  const { width, height } = box;
  const [low = 0, high = 0] = extent([
    ...values.filter((value) => value !== null),
    ...(filled ? [0] : []),
  ]);
  const ends = mirrored ? [width - INSET, INSET] : [INSET, width - INSET];
  const across = Scale.scaleLinear<number>({ domain: [0, values.length - 1], range: ends });
  const up = Scale.scaleLinear<number>({ domain: [low, high], range: [height - INSET, INSET] });
  const path = {
    data: values,
    defined: (value: number | null) => value !== null,
    x: (_: unknown, at: number) => across(at),
  };
  const y = (value: number | null): number => up(value ?? 0);
  const last = values.findLastIndex(path.defined);
  const dotted = (at: number): boolean =>
    at === last || (values[at - 1] ?? values[at + 1] ?? null) === null;
  return (
    <svg
      aria-hidden
      width={width}
      height={height}
      style={
        box.x === undefined
          ? undefined
          : { position: 'absolute', insetInlineStart: box.x, top: box.y }
      }
    >
      {filled && <Shape.Area {...path} y0={up(0)} y1={y} fill={color} fillOpacity={0.1} />}
      <Shape.LinePath
        {...path}
        y={y}
        fill="none"
        stroke={color}
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
      {values.map(
        (value, at) =>
          value !== null &&
          dotted(at) && <circle key={at} cx={across(at)} cy={y(value)} r={2.25} fill={color} />,
      )}
    </svg>
  );
}
