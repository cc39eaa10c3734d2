import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../kit/Canvas';
import type { HeatmapOptions } from './definition';
import { layoutHeatmap } from './layout';

export default function Heatmap(view: WidgetViewProps<HeatmapOptions>): ReactNode {
  const { theme } = view;
  const { patches, ...scene } = layoutHeatmap(view);
  return (
    <Canvas
      view={view}
      {...scene}
      highlight={({ box }) => (
        <rect {...box} rx={3} fill="none" stroke={theme.text} strokeWidth={2} />
      )}
    >
      {patches.map(({ box, color }, at) =>
        color ? (
          <rect key={at} {...box} rx={box.width > 9 ? 3 : 0} fill={color} />
        ) : (
          <rect
            key={at}
            x={box.x + 0.5}
            y={box.y + 0.5}
            width={box.width - 1}
            height={box.height - 1}
            rx={3}
            fill="none"
            stroke={theme.axisLine}
            strokeDasharray="2 3"
          />
        ),
      )}
    </Canvas>
  );
}
