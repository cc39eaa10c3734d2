import { useId, type ReactNode, type Ref } from 'react';
import type { Chart } from 'tessera-esg/registry';
import { frameOf } from '../../../contract/scope';
import { useServices } from '../../ui/services';
import { TileHeading } from './TileHeading';

interface TileCardProps {
  chart: Chart;
  cardRef?: Ref<HTMLElement>;
  children: ReactNode;
}

/** A chart's card and title. */
export function TileCard({ chart, cardRef, children }: TileCardProps): ReactNode {
  const bare = useServices().registry.get(chart.chartType)?.frameless;
  const titleId = useId();
  const frame = frameOf(chart.options);
  const { top, right, bottom, left } = frame.paddingOverrides;
  return (
    <section
      ref={cardRef}
      className="tile"
      aria-labelledby={titleId}
      data-plain={bare || frame.hideBorder}
      data-bare={bare}
      // Like the layout, left and right swap on a right-to-left page.
      style={{
        paddingBlockStart: top,
        paddingInlineEnd: right,
        paddingBlockEnd: bottom,
        paddingInlineStart: left,
      }}
    >
      <TileHeading id={titleId} title={chart.title} frame={frame} bare={bare} />
      {children}
    </section>
  );
}
