import { Shape } from '@visx/visx';
import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from './Canvas';
import { GridLines } from './GridLines';
import { Swatches } from './Swatches';
import { layoutTrend, type TrendOptions, type TrendPoint } from './trend';
import { TrendLines } from './TrendLines';

interface Props {
  view: WidgetViewProps<TrendOptions>;
  filled?: boolean;
}

const defined = (point: TrendPoint | null): boolean => point !== null;
const pixel = (key: 'x' | 'y' | 'base') => (point: TrendPoint | null) =>
  Math.round((point?.[key] ?? 0) * 100) / 100;

export function TrendChart({ view, filled }: Props): ReactNode {
  const { theme, options } = view;
  const { sheet, plots, traces, labels, targets, trendLines } = layoutTrend(view);
  const dense = plots.some(({ bands }) => bands.step < 3);
  // A faint wash anchors a lone line to its zero.
  const washed = traces.length === plots.length && options.startAtZero === true;
  return (
    <Canvas
      view={view}
      size={sheet.size}
      labels={labels}
      targets={targets}
      highlight={({ box: { x, y }, plot: { area }, color }) => (
        <>
          <line x1={x} x2={x} y1={area.y} y2={area.y + area.height} stroke={theme.neutral} />
          <circle cx={x} cy={y} r={5.5} fill={color} stroke={theme.surface} strokeWidth={2} />
        </>
      )}
    >
      <Swatches swatches={sheet.legend.swatches} />
      {plots.map((plot, at) => (
        <GridLines key={at} plot={plot} theme={theme} />
      ))}
      {(filled || washed) &&
        traces.map(({ points, color, stacked, benchmark }, at) => (
          <Shape.Area
            key={at}
            data={points}
            defined={defined}
            x={pixel('x')}
            y0={pixel('base')}
            y1={pixel('y')}
            fill={color}
            fillOpacity={benchmark ? 0 : stacked ? 0.5 : filled ? 0.16 : 0.07}
          />
        ))}
      {traces.map(({ points, color, benchmark, stacked }, at) => (
        <g key={at} fill={color}>
          <Shape.LinePath
            data={points}
            defined={defined}
            x={pixel('x')}
            y={pixel('y')}
            fill="none"
            stroke={color}
            strokeWidth={dense ? 1.25 : 2}
            strokeLinejoin="round"
            strokeDasharray={benchmark ? '2 3' : undefined}
          />
          {points.map((point, position) => {
            // A dot at the top of a stack would be read as this series' own value.
            if (stacked && point?.isolated) {
              const { x, y, base } = point;
              return (
                <line
                  key={position}
                  x1={x}
                  x2={x}
                  y1={base}
                  y2={y}
                  stroke={color}
                  strokeWidth={5}
                />
              );
            }
            const radius = Math.max(options.markerSize, point?.isolated ? 3.5 : 0);
            return (
              point && radius > 0 && <circle key={position} cx={point.x} cy={point.y} r={radius} />
            );
          })}
        </g>
      ))}
      <TrendLines lines={trendLines} theme={theme} />
    </Canvas>
  );
}
