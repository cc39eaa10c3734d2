import { Shape } from '@visx/visx';
import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { Canvas } from '../Canvas';
import { paintOf } from '../colors';
import { messages } from '../messages';
import { Notice } from '../Notice';
import type { ShareOptions } from '../options';
import { withoutZeros } from '../results';
import { HALO, layoutShares } from './layout';
import { sharesOf } from './shares';
import { Swatches } from '../Swatches';

interface Props {
  view: WidgetViewProps<ShareOptions>;
  /** The hole's radius as a fraction of the whole. */
  hole: number;
}

export function ShareChart({ view, hole }: Props): ReactNode {
  const { data, options, theme, emit } = view;
  const result = options.showZeros ? data.main : withoutZeros(data.main);
  const found = sharesOf(result, paintOf(view));
  const [column] = result.measures;
  if (!column) return <Notice view={view} text={messages.noData} />;
  if ('problem' in found) {
    const name = hole > 0 ? messages.donut : messages.pie;
    const text = {
      negative: messages.negativeShares(name),
      notParts: messages.notParts(name),
      zero: messages.allZero,
      empty: messages.noData,
    }[found.problem];
    const run = (): void => emit({ type: 'changeType', chartType: 'bar' });
    const action = found.problem === 'empty' ? undefined : { label: messages.showAsBar, run };
    return <Notice view={view} text={text} action={action} />;
  }

  const layout = layoutShares({ ...found, column, hole, size: view.size, options, theme });
  const { centre, inner, outer } = layout;
  const centred = `translate(${centre.x} ${centre.y})`;
  return (
    <Canvas
      view={view}
      size={layout.size}
      labels={layout.labels}
      targets={layout.targets}
      highlight={({ slice: { color, ...angles }, strip }) => (
        <>
          <Shape.Arc
            {...angles}
            innerRadius={outer + 1}
            outerRadius={outer + HALO - 1}
            fill={color}
            fillOpacity={0.5}
            transform={centred}
          />
          {strip && (
            <rect
              {...strip}
              x={strip.x - 5}
              width={strip.width + 10}
              rx={5}
              fill={theme.text}
              fillOpacity={0.06}
            />
          )}
        </>
      )}
    >
      <Swatches swatches={layout.swatches} />
      <g
        transform={centred}
        stroke={theme.surface}
        strokeWidth={layout.slices.length > 12 ? 0.25 : 2}
        strokeLinejoin="round"
      >
        {layout.slices.map(
          ({ color, ...angles }, at) =>
            angles.endAngle > angles.startAngle && (
              <Shape.Arc
                key={at}
                {...angles}
                innerRadius={inner}
                outerRadius={outer}
                cornerRadius={hole > 0 ? 4 : 0}
                fill={color}
                data-mark
              />
            ),
        )}
      </g>
    </Canvas>
  );
}
