import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { BarShapes } from '../kit/BarShapes';
import { Canvas } from '../kit/Canvas';
import { GridLines } from '../kit/GridLines';
import { Swatches } from '../kit/Swatches';
import { TrendLines } from '../kit/TrendLines';
import type { BarOptions } from './definition';
import { layoutBars } from './layout';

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
          <rect {...band} rx={4} fill={theme.text} fillOpacity={0.05} />
          <rect {...box} rx={2} fill="none" stroke={theme.text} strokeWidth={1.5} />
        </>
      )}
    >
      <Swatches swatches={sheet.legend.swatches} />
      {plots.map((plot, at) => (
        <GridLines key={at} plot={plot} theme={theme} />
      ))}
      <BarShapes bars={bars} />
      <TrendLines lines={trendLines} theme={theme} />
    </Canvas>
  );
}
