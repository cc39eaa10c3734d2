import type { ReactNode } from 'react';
import { type Category, type WidgetViewProps } from 'tessera-esg/registry';
import { categoryColors, paintOf } from '../kit/colors';
import { layoutFlows } from '../kit/flows/layout';
import { flowTargets } from '../kit/flows/targets';
import { FlowChart, FlowNotice, leftOutNotes } from '../kit/flows/FlowChart';
import { flowsOf, graphOf } from '../kit/flows/flows';
import { roundedValue } from '../kit/results';
import type { SankeyOptions } from './definition';

export default function Sankey(view: WidgetViewProps<SankeyOptions>): ReactNode {
  const { data, options, size, theme } = view;
  const flows = flowsOf(data.main, options.showZeros);
  if (typeof flows === 'string') return <FlowNotice view={view} problem={flows} />;

  const sources = data.main.groupings[0]?.categories ?? [];
  const colors = categoryColors(sources, paintOf(view));
  const colorOf = (category: Category): string =>
    colors[sources.indexOf(category)] ?? theme.mutedText;
  const layout = layoutFlows({
    graph: graphOf(flows, 0),
    size,
    theme,
    fontSize: options.fontSize,
    headings: [],
    notes: leftOutNotes(flows),
    textOf: ({ category, value }) => ({
      name: category.label,
      figures: options.showDataLabels ? [roundedValue(value, flows.measure.unit)] : [],
    }),
  });
  return (
    <FlowChart
      view={view}
      layout={layout}
      targets={flowTargets(layout, flows, colorOf)}
      nodeColor={({ category }) => colorOf(category)}
      linkColor={colorOf}
    />
  );
}
