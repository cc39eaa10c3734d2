import type { ReactNode } from 'react';
import { Canvas } from 'tessera-esg/kit';
import type { WidgetViewProps } from 'tessera-esg/registry';
import type { LollipopOptions } from './definition';
import { layout } from './layout';

/** The host draws the card, its title, and the loading, error and empty states. */
export default function View(view: WidgetViewProps<LollipopOptions>): ReactNode {
  const { options, theme } = view;
  const { size, zero, rows } = layout(view);
  // Canvas adds the labels, tooltip, keyboard, text alternative and right-to-left mirroring.
  return (
    <Canvas
      view={view}
      size={size}
      labels={rows.flatMap(({ labels }) => labels)}
      targets={rows}
      highlight={({ box }) => <rect {...box} rx={6} fill={theme.text} opacity={0.06} />}
    >
      {rows.map(({ box, dot, color }, at) => (
        <g key={at}>
          <line x1={zero} x2={zero} y1={box.y} y2={box.y + box.height} stroke={theme.axisLine} />
          {dot && (
            <>
              <line x1={zero} x2={dot.x} y1={dot.y} y2={dot.y} stroke={color} strokeWidth={2} />
              <circle cx={dot.x} cy={dot.y} r={options.dotSize} fill={color} />
            </>
          )}
        </g>
      ))}
    </Canvas>
  );
}
