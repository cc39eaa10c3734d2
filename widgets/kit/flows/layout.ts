import { max } from 'd3';
import type { Theme } from 'tessera-esg/registry';
import { NODE_GAP, NODE_WIDTH, placeFlows, type FlowGeometry } from './geometry';
import {
  figureFont,
  labelNode,
  nameFont,
  PAD,
  type NodeLabels,
  type NodeText,
  type Side,
} from './labels';
import type { FlowNode, Graph } from './flows';
import { labelBlock, type Label, type Rect, type Size } from '../scene';
import { NOTE_HEIGHT, SCROLLBAR, scrolledSize } from '../sheet';
import { lineHeight, textWidth, widest, type Font } from '../text';

export interface FlowSketch {
  graph: Graph;
  size: Size;
  theme: Theme;
  fontSize: number;
  textOf(node: FlowNode): NodeText;
  /** One over each column, or none. */
  headings: string[];
  /** Lines at the foot. */
  notes: string[];
}

export interface FlowLayout extends FlowGeometry {
  size: Size;
  labels: Label[];
  /** For each node, the box around it and its label. */
  reaches: Rect[];
  plates: Rect[];
}

const HEADING: Font = { size: 11, weight: 500 };
const HEADING_HEIGHT = 24;
/** The least height that is left to show amounts with, once every label has its own. */
const LEAST_FLOW = 36;
/** With less width than this for each column, the first one's labels lie on the flows. */
const ROOMY_COLUMN = 150;

/** Every node keeps its label. When they need more height than there is, the drawing scrolls. */
export function layoutFlows(sketch: FlowSketch): FlowLayout {
  const { graph, size, theme, headings, notes } = sketch;
  const top = headings.length > 0 ? HEADING_HEIGHT : 0;
  const foot = notes.length * NOTE_HEIGHT + (notes.length > 0 ? 10 : 0);
  const arranged = (width: number): { sides: Side[]; needed: number } => {
    const sides = sidesOf(sketch, width, size.height - top - foot);
    const tallest = max(
      sides,
      ({ pitch }, at) => (graph.columns[at]?.length ?? 0) * (pitch + NODE_GAP),
    );
    return { sides, needed: top + (tallest ?? 0) + LEAST_FLOW + foot };
  };
  const whole = arranged(size.width);
  const { sides, needed } = whole.needed > size.height ? arranged(size.width - SCROLLBAR) : whole;
  const drawn = scrolledSize(size, { width: 0, height: Math.max(needed, whole.needed) });
  const geometry = placeFlows(graph, sides, top, drawn.height - top - foot);

  const labelled = geometry.nodes.map((node): NodeLabels => {
    const side = sides[node.stage];
    return side
      ? labelNode(node, side, sketch.textOf(node), sketch)
      : { labels: [], reach: node.box };
  });
  const heads = sides.flatMap((side, stage) => {
    const text = headings[stage];
    const x = side.anchor === 'end' ? side.x + NODE_WIDTH : side.x;
    const label: Label = { ...HEADING, text: text ?? '', x, y: 8, anchor: side.anchor };
    return text ? labelBlock(label, side.room + NODE_WIDTH) : [];
  });
  const feet = notes.flatMap((text, at) => {
    const y = drawn.height - (notes.length - at - 0.5) * NOTE_HEIGHT;
    return labelBlock(
      { text, size: 11, x: 0, y, anchor: 'start', color: theme.mutedText },
      drawn.width,
    );
  });
  return {
    ...geometry,
    size: drawn,
    labels: [...heads, ...labelled.flatMap(({ labels }) => labels), ...feet],
    plates: labelled.flatMap(({ plate }) => plate ?? []),
    reaches: labelled.map(({ reach }) => reach),
  };
}

function sidesOf(
  { graph, textOf, fontSize, headings }: FlowSketch,
  width: number,
  height: number,
): Side[] {
  const count = graph.columns.length;
  const line = lineHeight({ size: fontSize });
  const outside = count === 2 || width >= count * ROOMY_COLUMN;
  const mostRoom = Math.max(0, width * (count === 2 ? 0.33 : 0.3) - PAD);
  const needs = graph.columns.map((column, stage) => {
    const texts = column.map(textOf);
    const strong = texts.some((text) => text.strong);
    const name = widest(
      texts.map((text) => text.name),
      nameFont(fontSize),
    );
    const figure = widest(
      texts.flatMap((text) => text.figures),
      figureFont(fontSize, strong),
    );
    const lines = 1 + (max(texts, (text) => text.figures.length) ?? 0);
    const stacked = lines * line + (strong ? 4 : 0);
    const crowded = lines === 2 && column.length * (stacked + NODE_GAP) > height * 0.6;
    const heading = textWidth(headings[stage] ?? '', HEADING) - NODE_WIDTH;
    const wanted = Math.max(heading, crowded ? name + PAD + figure : Math.max(name, figure));
    return { name, figure, stacked, crowded, room: Math.min(mostRoom, wanted) };
  });
  const first = outside ? (needs[0]?.room ?? 0) + PAD : 0;
  const last = Math.max(
    first + count * NODE_WIDTH,
    width - (needs.at(-1)?.room ?? 0) - PAD - NODE_WIDTH,
  );
  const step = (last - first) / (count - 1);
  return needs.map(({ name, figure, stacked, crowded, ...need }, stage): Side => {
    const before = stage === 0 && outside;
    const onFlows = !before && stage < count - 1;
    const room = onFlows ? step - NODE_WIDTH - PAD * 2 : need.room;
    const inline = crowded && room - figure - PAD >= Math.min(name, fontSize * 7) - 0.01;
    const anchor = before ? 'end' : 'start';
    const overfull =
      (graph.columns[stage]?.length ?? 0) * (stacked + NODE_GAP) + LEAST_FLOW > height;
    const figures = inline ? 'inline' : overfull && onFlows ? 'none' : 'under';
    return {
      x: first + stage * step,
      anchor,
      onFlows,
      room,
      figures,
      pitch: figures === 'under' ? stacked : line,
    };
  });
}
