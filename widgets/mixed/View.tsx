import { line } from 'd3';
import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { BarShapes } from '../kit/BarShapes';
import { Canvas } from '../kit/Canvas';
import { GridLines } from '../kit/GridLines';
import type { Point } from '../kit/scene';
import type { Series } from '../kit/series';
import { TrendLines } from '../kit/TrendLines';
import type { MixedOptions } from './definition';
import { layoutMixed } from './layout';

const pathThrough = line<Point | null>()
  .defined((point) => point !== null)
  .x((point) => point?.x ?? 0)
  .y((point) => point?.y ?? 0);

const strokeOf = ({ color, benchmark }: Series): Record<string, string | number | undefined> => ({
  stroke: color,
  strokeWidth: benchmark ? 2 : 2.5,
  strokeDasharray: benchmark ? '2 3' : undefined,
});

export default function Mixed(view: WidgetViewProps<MixedOptions>): ReactNode {
  const { theme, options } = view;
  const { plots, bars, lines, trendLines, strips, signs, ...scene } = layoutMixed(view);
  const [plot] = plots;
  const markerSize = plot && plot.bands.step >= options.markerSize * 3 ? options.markerSize : 0;
  return (
    <Canvas
      view={view}
      {...scene}
      highlight={({ band, box, color }) => (
        <>
          <rect {...band} rx={4} fill={theme.text} fillOpacity={0.05} />
          {box.width > 0 ? (
            <rect {...box} rx={2} fill="none" stroke={theme.text} strokeWidth={1.5} />
          ) : (
            <circle
              cx={box.x}
              cy={box.y}
              r={6}
              fill={color}
              stroke={theme.surface}
              strokeWidth={2}
            />
          )}
        </>
      )}
    >
      {signs.map(({ x, y, series, bar }, at) =>
        bar ? (
          <rect key={at} x={x - 5} y={y - 5} width={10} height={10} rx={3} fill={series.color} />
        ) : (
          <line key={at} x1={x - 7} x2={x + 7} y1={y} y2={y} {...strokeOf(series)} />
        ),
      )}
      {plot && <GridLines plot={plot} theme={theme} />}
      {strips.map(({ box, color }, at) => (
        <rect key={at} {...box} fill={color} />
      ))}
      <BarShapes bars={bars} />
      {lines.map(({ series, points }, order) => {
        const path = pathThrough(points) ?? undefined;
        return (
          <g key={order} fill="none" strokeLinejoin="round">
            {!series.benchmark && <path d={path} stroke={theme.surface} strokeWidth={4.5} />}
            <path d={path} {...strokeOf(series)} />
            {points.map((point, at) => {
              const alone = !points[at - 1] && !points[at + 1];
              const radius = Math.max(series.benchmark ? 0 : markerSize, alone ? 3 : 0);
              return (
                point &&
                radius > 0 && (
                  <circle
                    key={at}
                    cx={point.x}
                    cy={point.y}
                    r={radius + 0.5}
                    fill={series.color}
                    stroke={theme.surface}
                  />
                )
              );
            })}
          </g>
        );
      })}
      <TrendLines lines={trendLines} theme={theme} />
    </Canvas>
  );
}
