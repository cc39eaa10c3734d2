import type { ReactNode } from 'react';
import { hasValues, type WidgetViewProps } from 'tessera-esg/registry';
import { messages as kitMessages } from '../kit/messages';
import { Notice } from '../kit/Notice';
import { PlotlyCanvas } from '../kit/plotly/PlotlyCanvas';
import { withoutZeros } from '../kit/results';
import { Swatches } from '../kit/Swatches';
import type { RadarOptions } from './definition';
import { figureOf } from './figure';
import { layoutRadar } from './layout';
import { messages } from './messages';

const MOST_AXES = 24;

export default function Radar(view: WidgetViewProps<RadarOptions>): ReactNode {
  const { data, options, theme, emit } = view;
  const result = options.showZeros ? data.main : withoutZeros(data.main);
  if (!hasValues(result)) return <Notice view={view} text={kitMessages.noData} />;
  const axes = result.groupings[0]?.categories.length ?? 0;
  if (axes < 3 || axes > MOST_AXES) {
    const run = (): void => emit({ type: 'changeType', chartType: 'bar' });
    const text = axes < 3 ? messages.tooFew : messages.tooMany(MOST_AXES);
    return <Notice view={view} text={text} action={{ label: kitMessages.showAsBar, run }} />;
  }

  const layout = layoutRadar(result, view);
  return (
    <PlotlyCanvas
      view={view}
      figure={figureOf(layout, options, theme)}
      size={layout.size}
      labels={layout.labels}
      targets={layout.targets}
      highlight={({ point, color }) => (
        <circle
          cx={point.x}
          cy={point.y}
          r={Math.max(5, options.markerSize + 2)}
          fill={color}
          stroke={theme.surface}
          strokeWidth={2}
        />
      )}
    >
      <Swatches swatches={layout.swatches} />
    </PlotlyCanvas>
  );
}
