import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { goalSummary } from '../kit/goals/words';
import { listedGoals, targetFits } from '../kit/goals/goals';
import { Ring } from '../kit/goals/Ring';
import { isOverLimit } from '../kit/goals/score-bands';
import { Swatches } from '../kit/Swatches';
import { UnlikeUnits } from '../kit/goals/UnlikeUnits';
import type { RingsOptions } from './definition';
import { layoutRings } from './layout';

export { tableOf } from '../kit/goals/table';

export default function ProgressRings(view: WidgetViewProps<RingsOptions>): ReactNode {
  const { theme, options } = view;
  const goals = listedGoals(view.data.main, options);
  if (!targetFits(goals, options)) return <UnlikeUnits view={view} />;
  const { rings, swatches, ...scene } = layoutRings(view, goals);
  return (
    <Canvas
      view={view}
      {...scene}
      targets={rings}
      summary={goalSummary(view.title, goals)}
      highlight={({ track }) => (
        <Ring sweep={track} fill="none" stroke={theme.text} strokeWidth={1.5} />
      )}
    >
      <Swatches swatches={swatches} />
      {rings.map(({ goal, track, filled, color }, at) => (
        <g key={at}>
          {goal.basis ? (
            <Ring sweep={track} fill={color} fillOpacity={0.16} />
          ) : (
            <Ring sweep={track} fill="none" stroke={theme.axisLine} strokeDasharray="2 4" />
          )}
          <Ring sweep={filled} fill={color} />
          {isOverLimit(goal) && (
            <Ring sweep={track} fill="none" stroke={theme.bad} strokeWidth={2} />
          )}
        </g>
      ))}
    </Canvas>
  );
}
