import { rgb, sum } from 'd3';
import type { ReactNode } from 'react';
import { formatValue, type Category, type WidgetViewProps } from 'tessera-esg/registry';
import { NODE_WIDTH, ribbonPath } from './geometry';
import type { FlowLayout } from './layout';
import { flowMessages } from './messages';
import type { FlowTarget } from './targets';
import { MOST_NODES, type FlowNode, type FlowProblem, type Flows } from './flows';
import { messages } from '../messages';
import { Notice } from '../Notice';
import { PlotlyCanvas, type Figure } from '../plotly/PlotlyCanvas';
import { centreOf } from '../scene';

interface Props {
  view: WidgetViewProps<{ tooltipsEnabled: boolean }>;
  layout: FlowLayout;
  targets: FlowTarget[];
  nodeColor: (node: FlowNode) => string;
  linkColor: (tint: Category) => string;
  /** Stays lit, wherever the pointer is. */
  chosen?: FlowTarget;
}

const LINK_OPACITY = { light: 0.3, dark: 0.38 };

/** Plotly scales the nodes to fill its domain, so the domain is as high as they are together. */
function figureOf({ view, layout, nodeColor, linkColor }: Props): Figure {
  const { size, ribbons, scale } = layout;
  const nodes = layout.nodes.filter(({ value }) => value > 0);
  const filled = sum(nodes, ({ stage, value }) => (stage === 0 ? value * scale : 0));
  const indexOf = ({ category }: FlowNode): number =>
    nodes.findIndex((node) => node.category === category);
  const opacity = LINK_OPACITY[view.theme.mode];
  return {
    data: [
      {
        type: 'sankey',
        arrangement: 'fixed',
        domain: { x: [0, 1], y: [Math.max(0, 1 - filled / size.height), 1] },
        node: {
          x: nodes.map(({ box }) => centreOf(box).x / Math.max(1, size.width)),
          y: nodes.map(({ box }) => centreOf(box).y / filled),
          color: nodes.map(nodeColor),
          pad: 0,
          thickness: NODE_WIDTH,
          line: { width: 0 },
        },
        link: {
          source: ribbons.map(({ from }) => indexOf(from)),
          target: ribbons.map(({ to }) => indexOf(to)),
          value: ribbons.map(({ value }) => value),
          color: ribbons.map(({ tint }) => rgb(linkColor(tint)).copy({ opacity }).formatRgb()),
        },
      },
    ],
  };
}

export function FlowChart(props: Props): ReactNode {
  const { view, layout, targets, linkColor, chosen } = props;
  const highlight = ({ ribbons }: FlowTarget): ReactNode =>
    ribbons.map((ribbon, at) => (
      <path key={at} d={ribbonPath(ribbon)} fill={linkColor(ribbon.tint)} fillOpacity={0.45} />
    ));
  return (
    <PlotlyCanvas
      view={view}
      figure={figureOf(props)}
      size={layout.size}
      labels={layout.labels}
      targets={targets}
      highlight={highlight}
    >
      {chosen && highlight(chosen)}
      {layout.plates.map((plate, at) => (
        <rect key={at} {...plate} rx={4} fill={view.theme.surface} fillOpacity={0.85} />
      ))}
    </PlotlyCanvas>
  );
}

export function leftOutNotes({ leftOut, measure }: Flows): string[] {
  return leftOut > 0 ? [flowMessages.leftOut(formatValue(leftOut, measure.unit))] : [];
}

export function FlowNotice({
  view,
  problem,
}: {
  view: Props['view'];
  problem: FlowProblem;
}): ReactNode {
  const text = {
    negative: messages.negativeShares(flowMessages.flowChart),
    notParts: messages.notParts(flowMessages.flowChart),
    tooMany: flowMessages.tooMany(MOST_NODES),
    zero: messages.allZero,
    empty: messages.noData,
  }[problem];
  const run = (): void => view.emit({ type: 'changeType', chartType: 'bar' });
  const action = problem === 'empty' ? undefined : { label: messages.showAsBar, run };
  return <Notice view={view} text={text} action={action} />;
}
