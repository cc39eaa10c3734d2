import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { goalSummary } from '../kit/goals/words';
import { listedGoals, targetFits } from '../kit/goals/goals';
import { UnlikeUnits } from '../kit/goals/UnlikeUnits';
import type { ProgressTableOptions } from './definition';
import { layoutProgress } from './layout';
import { BarMeter, IconMeter } from './Meter';

export { tableOf } from '../kit/goals/table';

export default function ProgressTable(view: WidgetViewProps<ProgressTableOptions>): ReactNode {
  const { theme, options } = view;
  const goals = listedGoals(view.data.main, options);
  if (!targetFits(goals, options)) return <UnlikeUnits view={view} />;
  const { rows, rules, ...scene } = layoutProgress(view, goals);
  const Meter = options.display === 'icons' ? IconMeter : BarMeter;
  return (
    <Canvas
      view={view}
      {...scene}
      targets={rows}
      summary={goalSummary(view.title, goals)}
      highlight={({ box }) => <rect {...box} rx={4} fill={theme.text} fillOpacity={0.06} />}
    >
      {rules.map((y, at) => (
        <line key={at} x2={scene.size.width} y1={y} y2={y} stroke={theme.gridLine} />
      ))}
      {rows.map((row, at) => (
        <g key={at}>
          <Meter row={row} options={options} theme={theme} />
          {row.chip && (
            <rect
              {...row.chip.box}
              rx={row.chip.box.height / 2}
              fill={row.chip.color}
              fillOpacity={0.24}
            />
          )}
        </g>
      ))}
    </Canvas>
  );
}
