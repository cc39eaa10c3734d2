import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { goalSummary } from '../kit/goals/words';
import { goalsOf } from '../kit/goals/goals';
import { messages } from '../kit/messages';
import { Notice } from '../kit/Notice';
import { Ring } from '../kit/goals/Ring';
import type { GaugeOptions } from './definition';
import { layoutGauge } from './layout';

export { tableOf } from '../kit/goals/table';

export default function Gauge(view: WidgetViewProps<GaugeOptions>): ReactNode {
  const { theme } = view;
  const [goal] = goalsOf(view.data.main, view.options);
  if (!goal) return <Notice view={view} text={messages.noData} />;
  const { track, filled, color, scale, labels, target } = layoutGauge(view, goal);
  return (
    <Canvas
      view={view}
      size={view.size}
      labels={labels}
      targets={[target]}
      summary={goalSummary(view.title, [goal])}
      highlight={() => <Ring sweep={track} fill={theme.text} fillOpacity={0.08} />}
    >
      <Ring sweep={track} fill={theme.gridLine} />
      <Ring sweep={filled} fill={color} />
      {scale.map(({ sweep, color: band }) => (
        <Ring key={band} sweep={sweep} fill={band} fillOpacity={band === color ? 1 : 0.4} />
      ))}
    </Canvas>
  );
}
