import { Shape } from '@visx/visx';
import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { GridLines } from '../kit/GridLines';
import { Swatches } from '../kit/Swatches';
import { TrendLines } from '../kit/TrendLines';
import type { BarOptions } from './definition';
import { layoutBars } from './layout';

const RADIUS = 4;

export default function Bars(view: WidgetViewProps<BarOptions>): ReactNode {
  const { theme } = view;
  const { sheet, plots, bars, labels, trendLines } = layoutBars(view);
  return (
    <Canvas
      view={view}
      size={sheet.size}
      labels={labels}
      targets={bars}
      highlight={({ band, box }) => (
        <>
          <rect {...band} rx={RADIUS} fill={theme.text} fillOpacity={0.05} />
          <rect {...box} rx={2} fill="none" stroke={theme.text} strokeWidth={1.5} />
        </>
      )}
    >
      <Swatches swatches={sheet.legend.swatches} />
      {plots.map((plot, at) => (
        <GridLines key={at} plot={plot} theme={theme} />
      ))}
      {bars.map(({ box, color, tip }, at) =>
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
      )}
      <TrendLines lines={trendLines} theme={theme} />
    </Canvas>
  );
}
