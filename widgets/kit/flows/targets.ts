import { rollups, sum } from 'd3';
import { formatValue, type Category } from 'tessera-esg/registry';
import { distanceToRibbon, type Ribbon } from './geometry';
import type { FlowLayout } from './layout';
import { flowMessages as messages } from './messages';
import type { FlowNode, Flows } from './flows';
import { markOf } from '../results';
import { distanceTo, type Target, type TooltipContent } from '../scene';

export interface FlowTarget extends Target {
  /** Absent for a link. */
  node?: FlowNode;
  /** The ribbons that light up with it. */
  ribbons: Ribbon[];
}

/** How near a pointer must come to a thin ribbon. */
const NEAR = 3;

export function shareText(part: number, whole: number): string {
  return formatValue((part / whole) * 100, '%');
}

/** Nodes, and between their columns the links, as the pointer and the arrow keys meet them. */
export function flowTargets(
  { nodes, ribbons, reaches }: FlowLayout,
  { measure, total, stages }: Flows,
  colorOf: (tint: Category) => string,
): FlowTarget[] {
  const amount = (value: number): TooltipContent['rows'] => [
    { label: measure.title, value: formatValue(value, measure.unit), active: true },
    { label: messages.shareOfTotal, value: shareText(value, total) },
  ];
  const ofNodes = nodes.map((node, at): FlowTarget => {
    const { category, box, stage } = node;
    const own = ribbons.filter(({ from, to }) => [from.category, to.category].includes(category));
    const counted = own.filter(({ from }) => (stage === 0) === (from.category === category));
    const tints = rollups(
      counted,
      (some) => sum(some, ({ value }) => value),
      ({ tint }) => tint,
    );
    const parts = tints
      .filter(([tint]) => tint !== category)
      .map(([tint, value]) => ({
        label: tint.label,
        color: colorOf(tint),
        value: formatValue(value, measure.unit),
      }));
    return {
      node,
      ribbons: own,
      column: stage * 2,
      row: stages[stage]?.categories.indexOf(category) ?? 0,
      box,
      distance: (pointer) =>
        distanceTo(box, pointer) <= NEAR || distanceTo(reaches[at] ?? box, pointer) === 0
          ? 0
          : Infinity,
      mark: markOf(0, [category]),
      tooltip: () => ({ title: category.label, rows: [...amount(node.value), ...parts] }),
    };
  });
  const ofLinks = ribbons.map((ribbon, at): FlowTarget => {
    const { from, to, tint, start, end, width, value } = ribbon;
    const ends = [from.category, to.category];
    const apart = ends.includes(tint) ? [] : [tint];
    return {
      ribbons: [ribbon],
      column: from.stage * 2 + 1,
      row: at - ribbons.findIndex((other) => other.from.stage === from.stage),
      box: { x: start.x, y: (start.y + end.y - width) / 2, width: end.x - start.x, height: width },
      // Where ribbons cross, the thinner one is meant.
      distance(pointer) {
        const away = distanceToRibbon(ribbon, pointer);
        return away > NEAR ? Infinity : 1 + away + width / 1e4;
      },
      mark: markOf(0, [...ends, ...apart]),
      tooltip: () => ({
        title: messages.between(from.category.label, to.category.label),
        rows: [
          ...amount(value),
          { label: messages.shareOf(from.category.label), value: shareText(value, from.value) },
          ...apart.map((one) => ({ label: one.label, color: colorOf(one), value: '' })),
        ],
      }),
    };
  });
  return [...ofNodes, ...ofLinks];
}
