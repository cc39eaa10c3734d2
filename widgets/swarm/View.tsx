import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import { Notice } from '../kit/Notice';
import type { SwarmOptions } from './definition';
import { lanesOf } from './lanes';
import { layoutSwarm } from './layout';
import { messages } from './messages';

export default function Swarm(view: WidgetViewProps<SwarmOptions>): ReactNode {
  const { theme } = view;
  const { lanes, notes } = lanesOf(view.data.main, view.options.showZeros);
  if (lanes.length === 0) return <Notice view={view} text={messages.nothing} />;
  const { dots, radius, grid, medians, ...scene } = layoutSwarm(view, lanes, notes);
  return (
    <Canvas
      view={view}
      {...scene}
      targets={dots}
      highlight={({ x, y }) => (
        <circle cx={x} cy={y} r={radius + 2} fill="none" stroke={theme.text} strokeWidth={1.5} />
      )}
    >
      {grid.map(({ x, top, bottom }, at) => (
        <line key={at} x1={x} x2={x} y1={top} y2={bottom} stroke={theme.gridLine} />
      ))}
      {dots.map(({ x, y, color }, at) => (
        <circle key={at} cx={x} cy={y} r={radius} fill={color} />
      ))}
      {medians.map(({ x, top, bottom }, at) => (
        <line key={at} x1={x} x2={x} y1={top} y2={bottom} stroke={theme.text} strokeWidth={1.5} />
      ))}
    </Canvas>
  );
}
