import { useRef, useState, type ReactNode } from 'react';
import {
  formatValue,
  type Category,
  type WidgetEvent,
  type WidgetViewProps,
} from 'tessera-esg/registry';
import { categoryColors, paintOf } from '../kit/colors';
import type { NodeText } from '../kit/flows/labels';
import { layoutFlows } from '../kit/flows/layout';
import { flowTargets, shareText } from '../kit/flows/targets';
import { FlowChart, FlowNotice, leftOutNotes } from '../kit/flows/FlowChart';
import { flowsOf, graphOf, type FlowNode } from '../kit/flows/flows';
import { rootStyle } from '../kit/root-style';
import { roundedValue } from '../kit/results';
import { arranged, withNamedGaps } from './arrange';
import type { LineageOptions } from './definition';
import { messages } from './messages';
import { nameOf } from './queries';
import { uncountedIn, workingsOf, type Working } from './workings';
import { WorkingsPanel } from './WorkingsPanel';

const keyOf = ({ value, other }: Category): string => JSON.stringify([value, other]);

export default function EmissionsLineage(view: WidgetViewProps<LineageOptions>): ReactNode {
  const { data, options, size, theme, direction } = view;
  const root = useRef<HTMLDivElement>(null);
  const [opened, setOpened] = useState<string>();
  const main = withNamedGaps(data.main);
  const found = flowsOf(main, options.showZeros);
  if (typeof found === 'string') return <FlowNotice view={view} problem={found} />;

  const flows = arranged(found);
  const { measure, total, stages } = flows;
  const last = stages.length - 1;
  const scopes = stages[last]?.categories ?? [];
  const colors = categoryColors(scopes, paintOf(view));
  const colorOf = (scope?: Category): string =>
    colors[scopes.findIndex((one) => one === scope)] ?? theme.mutedText;
  function nodeColor({ paths }: FlowNode): string {
    const [only, ...others] = new Set(paths.map(({ through }) => through[last]));
    return others.length > 0 ? theme.mutedText : colorOf(only);
  }
  function textOf({ stage, category: { label: name }, value }: FlowNode): NodeText {
    const amount = roundedValue(value, measure.unit);
    if (stage === last) return { name, figures: [amount, shareText(value, total)], strong: true };
    return { name, figures: options.showDataLabels ? [amount] : [] };
  }

  // The host names those that the result itself owns up to.
  const uncounted = (data.factors ? uncountedIn(data.factors) : [])
    .filter(({ name }) => !main.emissions?.uncalculated?.includes(name))
    .map(({ name, partly }) => (partly ? messages.partOf(name) : name));
  const byIndicator = nameOf(main.groupings[0]?.member ?? '') === 'kpi';
  const layout = layoutFlows({
    graph: graphOf(flows, last),
    size,
    theme,
    fontSize: options.fontSize,
    textOf,
    headings: stages.map(({ title }, stage) =>
      stage === 0 && byIndicator ? messages.source : title,
    ),
    notes: [
      ...leftOutNotes(flows),
      ...(uncounted.length > 0 ? [messages.notCounted(uncounted)] : []),
      ...(data.factors && size.height > 340 ? [messages.hint] : []),
    ],
  });
  const targets = flowTargets(layout, flows, colorOf);

  const workings = (node?: FlowNode): Working[] =>
    data.factors && node?.stage === 0
      ? workingsOf(data.factors, node.category, main.groupings[0]?.categories ?? [])
      : [];
  function emit(event: WidgetEvent): void {
    const node = targets.find(({ mark }) => event.type === 'select' && mark === event.mark)?.node;
    if (node && workings(node).length > 0) setOpened(keyOf(node.category));
    else view.emit(event);
  }
  function close(): void {
    setOpened(undefined);
    root.current?.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
  }
  const chosen = targets.find(({ node }) => node?.stage === 0 && keyOf(node.category) === opened);

  return (
    <div ref={root} dir={direction} className="widget" style={rootStyle(view)}>
      <FlowChart
        view={{ ...view, emit, data: { main } }}
        layout={layout}
        targets={targets}
        nodeColor={nodeColor}
        linkColor={colorOf}
        chosen={chosen}
      />
      {chosen?.node && (
        <WorkingsPanel
          key={opened}
          name={chosen.node.category.label}
          summary={`${formatValue(chosen.node.value, measure.unit)} · ${messages.ofTotal(shareText(chosen.node.value, total))}`}
          workings={workings(chosen.node)}
          truncated={Boolean(data.factors?.truncated)}
          onDrill={(mark = chosen.mark) => view.emit({ type: 'drill', mark })}
          onClose={close}
        />
      )}
    </div>
  );
}
