import { min, sum } from 'd3';
import type { FlowLink, FlowNode, Graph } from './flows';
import type { Point, Rect } from '../scene';

export const NODE_WIDTH = 10;
export const NODE_GAP = 5;
const WIDEST_GAP = 28;

export interface PlacedNode extends FlowNode {
  box: Rect;
}

/** `start` and `end` are the middles of its two ends. */
export interface Ribbon extends FlowLink {
  start: Point;
  end: Point;
  width: number;
}

export interface FlowGeometry {
  nodes: PlacedNode[];
  ribbons: Ribbon[];
  /** Pixels for each unit of the measure. */
  scale: number;
}

/** A column's left edge, and the height that each of its nodes keeps clear for a label. */
export interface Lane {
  x: number;
  pitch: number;
}

/** The greatest scale at which a column fits, when small nodes take their label's height. */
function scaleFor(values: number[], pitch: number, height: number): number {
  const room = height - (values.length - 1) * NODE_GAP;
  const largestFirst = values.toSorted((a, b) => b - a);
  const limits = largestFirst.map(
    (_, at) => (room - (values.length - at - 1) * pitch) / sum(largestFirst.slice(0, at + 1)),
  );
  return min(limits) ?? 0;
}

/** Stacks the columns between `top` and `top + height`, all on one scale. */
export function placeFlows(graph: Graph, lanes: Lane[], top: number, height: number): FlowGeometry {
  const laneOf = (stage: number): Lane => lanes[stage] ?? { x: 0, pitch: 0 };
  const scales = graph.columns.map((column, stage) =>
    scaleFor(
      column.map(({ value }) => value),
      laneOf(stage).pitch,
      height,
    ),
  );
  const scale = min(scales) ?? 0;
  const placed = new Map<FlowNode, PlacedNode>();
  for (const [stage, column] of graph.columns.entries()) {
    const { x, pitch } = laneOf(stage);
    const slotOf = ({ value }: FlowNode): number => Math.max(pitch, value * scale);
    const spare = height - sum(column, slotOf);
    const gap = Math.min(WIDEST_GAP, spare / Math.max(1, column.length - 1));
    let y = top + (spare - gap * (column.length - 1)) / 2;
    for (const node of column) {
      const tall = node.value * scale;
      const box = { x, y: y + (slotOf(node) - tall) / 2, width: NODE_WIDTH, height: tall };
      placed.set(node, { ...node, box });
      y += slotOf(node) + gap;
    }
  }

  // Links come in the order of their nodes, which is also how Plotly stacks them at each end.
  const [left, arrived] = [new Map<FlowNode, number>(), new Map<FlowNode, number>()];
  function next(used: Map<FlowNode, number>, node: FlowNode, width: number): number {
    const y = used.get(node) ?? placed.get(node)?.box.y ?? 0;
    used.set(node, y + width);
    return y + width / 2;
  }
  const ribbons = graph.links.map((link): Ribbon => {
    const width = link.value * scale;
    return {
      ...link,
      width,
      start: { x: laneOf(link.from.stage).x + NODE_WIDTH, y: next(left, link.from, width) },
      end: { x: laneOf(link.to.stage).x, y: next(arrived, link.to, width) },
    };
  });
  return { nodes: [...placed.values()], ribbons, scale };
}

/** The outline that Plotly gives a link. */
export function ribbonPath({ start, end, width }: Ribbon): string {
  const [middle, half] = [(start.x + end.x) / 2, Math.max(width, 1) / 2];
  const curve = (from: number, to: number, x: number): string =>
    `C${middle},${from} ${middle},${to} ${x},${to}`;
  const upper = curve(start.y - half, end.y - half, end.x);
  const lower = curve(end.y + half, start.y + half, start.x);
  return `M${start.x},${start.y - half}${upper}V${end.y + half}${lower}Z`;
}

/** How far a point is above or below a ribbon: zero inside it, Infinity beyond its ends. */
export function distanceToRibbon({ start, end, width }: Ribbon, { x, y }: Point): number {
  const across = (x - start.x) / (end.x - start.x);
  if (!(across >= 0 && across <= 1)) return Infinity;
  // Newton's method finds the curve's parameter at this x.
  let t = across;
  for (let step = 0; step < 5; step++) {
    t -= (1.5 * t * (1 - t) + t ** 3 - across) / (1.5 - 3 * t + 3 * t ** 2);
  }
  const middle = start.y + (end.y - start.y) * t ** 2 * (3 - 2 * t);
  return Math.max(0, Math.abs(y - middle) - width / 2);
}
