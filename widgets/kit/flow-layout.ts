import { max } from 'd3';
import type { Theme } from 'tessera-esg/registry';
import {
  NODE_GAP,
  NODE_WIDTH,
  placeFlows,
  type FlowGeometry,
  type PlacedNode,
} from './flow-geometry';
import type { FlowNode, Graph } from './flows';
import { centreOf, labelBlock, type Label, type Rect, type Size } from './scene';
import { NOTE_HEIGHT, SCROLLBAR, scrolledSize } from './sheet';
import { lineHeight, shorten, textWidth, widest, wrap, type Font } from './text';

/** What is written beside a node: its name, and lines of figures. */
export interface NodeText {
  name: string;
  figures: string[];
  /** Its first figure is a headline. */
  strong?: boolean;
}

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
}

/** Where a column's labels go. */
interface Side {
  x: number;
  anchor: 'start' | 'end';
  room: number;
  /** Figures go under the name, or on its line, or are left to the tooltip. */
  figures: 'under' | 'inline' | 'none';
  pitch: number;
}

const PAD = 7;
const HEADING: Font = { size: 11, weight: 500 };
const HEADING_HEIGHT = 24;
/** The least height that is left to show amounts with, once every label has its own. */
const LEAST_FLOW = 36;
/** With less width than this for each column, the first one's labels lie on the flows. */
const ROOMY_COLUMN = 150;

const nameFont = (size: number): Font => ({ size, weight: 500 });
const figureFont = (size: number, strong?: boolean): Font =>
  strong ? { size: size + 2, weight: 600 } : { size };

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

  const labelled = geometry.nodes.map((node) => {
    const side = sides[node.stage];
    return side ? labelNode(node, side, sketch) : { labels: [], reach: node.box };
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
    const room = before || stage === count - 1 ? need.room : step - NODE_WIDTH - PAD * 2;
    const inline = crowded && room - figure - PAD >= Math.min(name, fontSize * 7) - 0.01;
    const anchor = before ? 'end' : 'start';
    const overfull =
      (graph.columns[stage]?.length ?? 0) * (stacked + NODE_GAP) + LEAST_FLOW > height;
    const figures = inline ? 'inline' : overfull && !before && stage < count - 1 ? 'none' : 'under';
    return {
      x: first + stage * step,
      anchor,
      room,
      figures,
      pitch: figures === 'under' ? stacked : line,
    };
  });
}

function labelNode(
  node: PlacedNode,
  { anchor, room, figures: placing, pitch }: Side,
  { textOf, fontSize, theme, graph }: FlowSketch,
): { labels: Label[]; reach: Rect } {
  const { name, figures, strong } = textOf(node);
  const { box } = node;
  const line = lineHeight({ size: fontSize });
  const x = anchor === 'end' ? box.x - PAD : box.x + NODE_WIDTH + PAD;
  const { y } = centreOf(box);
  const onFlows = anchor === 'start' && node.stage < graph.columns.length - 1;
  const common = { x, y, anchor };
  const title: Label = { ...common, ...nameFont(fontSize), text: name, color: theme.text };
  const amounts = (placing === 'none' ? [] : figures).map((text, at): Label => {
    const font = figureFont(
      fontSize,
      strong && at === 0 && textWidth(text, figureFont(fontSize, true)) <= room + 0.01,
    );
    const cut = shorten(text, room, font);
    const color = font.weight || onFlows ? theme.text : theme.mutedText;
    return { ...common, ...font, text: cut, color, full: cut === text ? undefined : text };
  });

  let labels: Label[];
  const [amount] = amounts;
  if (placing === 'inline' && amount) {
    const taken = textWidth(amount.text, amount) + PAD;
    const [cut = title] = labelBlock(title, room - taken);
    labels =
      anchor === 'end'
        ? [{ ...cut, x: x - taken }, amount]
        : [cut, { ...amount, x: x + textWidth(cut.text, cut) + PAD }];
  } else {
    const mostLines = Math.min(3, 1 + Math.floor(Math.max(0, box.height - pitch) / line));
    const { lines, whole } = wrap(name, room, mostLines, title);
    const stack = [
      ...lines.map((text) => ({ ...title, text, full: whole ? undefined : name })),
      ...amounts,
    ];
    const leading = line + (strong ? 2 : 0);
    labels = stack.map((label, at) => ({
      ...label,
      y: y + (at - (stack.length - 1) / 2) * leading,
    }));
  }
  const wide =
    PAD + (max(labels, (label) => Math.abs(label.x - x) + textWidth(label.text, label)) ?? 0);
  // Over the flows, only the words stand for the node, and the rest is the ribbon's.
  const tall = onFlows ? pitch : Math.max(pitch, box.height);
  const left = anchor === 'end' ? box.x - wide : box.x;
  return { labels, reach: { x: left, y: y - tall / 2, width: wide + NODE_WIDTH, height: tall } };
}
