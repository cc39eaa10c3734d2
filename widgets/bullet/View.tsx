import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { colorAt, paintOf } from '../kit/colors';
import { goalSummary } from '../kit/goals/words';
import { listedGoals, targetFits } from '../kit/goals/goals';
import { centreOf, type Point } from '../kit/scene';
import { UnlikeUnits } from '../kit/goals/UnlikeUnits';
import type { BulletOptions } from './definition';
import type { Key } from './key';
import { layoutBullets } from './layout';
import { withoutStandIn } from './words';

export { tableOf } from './table';

export default function Bullets(view: WidgetViewProps<BulletOptions>): ReactNode {
  const { theme, options } = view;
  const goals = listedGoals(view.data.main, options).map(withoutStandIn);
  if (!targetFits(goals, options)) return <UnlikeUnits view={view} />;
  const { bullets, signs, ...scene } = layoutBullets(view, goals);

  const tick = ({ x, y }: Point, height: number): ReactNode => (
    <rect x={x - 1.25} y={y - height / 2} width={2.5} height={height} rx={1} fill={theme.text} />
  );
  const diamond = ({ x, y }: Point, reach: number): ReactNode => (
    <path
      d={`M${x - reach} ${y}L${x} ${y - reach}L${x + reach} ${y}L${x} ${y + reach}z`}
      fill={theme.surface}
      stroke={theme.text}
      strokeWidth={1.25}
    />
  );
  function sign({ shape, x, y }: Key['signs'][number]): ReactNode {
    if (shape === 'target') return tick({ x, y }, 13);
    if (shape === 'comparison') return diamond({ x, y }, 4.5);
    const color = colorAt(paintOf(view), 0);
    if (shape === 'value')
      return <rect x={x - 6} y={y - 3} width={12} height={6} rx={1} fill={color} />;
    return [12, 8, 4].map((width) => (
      <rect
        key={width}
        x={x - 6}
        y={y - 5}
        width={width}
        height={10}
        fill={theme.neutral}
        fillOpacity={0.3}
      />
    ));
  }

  return (
    <Canvas
      view={view}
      {...scene}
      targets={bullets}
      summary={goalSummary(view.title, goals)}
      highlight={({ box }) => <rect {...box} rx={4} fill={theme.text} fillOpacity={0.06} />}
    >
      {signs.map((each) => (
        <g key={each.shape}>{sign(each)}</g>
      ))}
      {bullets.map(({ track, bands, bar, color, target, comparison }, at) => {
        const { y } = centreOf(track);
        return (
          <g key={at}>
            <rect {...track} rx={2} fill={theme.subtle} />
            {bands.map((band, depth) => (
              <rect
                key={depth}
                {...band}
                fill={theme.neutral}
                fillOpacity={depth === 0 ? 0.28 : 0.18}
              />
            ))}
            {bar && <rect {...bar} rx={1.5} fill={color} />}
            {target !== undefined && tick({ x: target, y }, track.height + 4)}
            {comparison !== undefined && diamond({ x: comparison, y }, options.markerSize)}
          </g>
        );
      })}
    </Canvas>
  );
}
