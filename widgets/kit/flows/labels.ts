import { max } from 'd3';
import type { Theme } from 'tessera-esg/registry';
import { NODE_WIDTH, type PlacedNode } from './geometry';
import { centreOf, labelBlock, type Label, type Rect } from '../scene';
import { lineHeight, shorten, textWidth, wrap, type Font } from '../text';

/** What is written beside a node: its name, and lines of figures. */
export interface NodeText {
  name: string;
  figures: string[];
  /** Its first figure is a headline. */
  strong?: boolean;
}

/** Where a column's labels go. */
export interface Side {
  x: number;
  anchor: 'start' | 'end';
  room: number;
  /** They lie over ribbons. */
  onFlows: boolean;
  /** Figures go under the name, or on its line, or are left to the tooltip. */
  figures: 'under' | 'inline' | 'none';
  pitch: number;
}

export interface NodeLabels {
  labels: Label[];
  /** The box around the node and its words. */
  reach: Rect;
  /** A patch behind the words, where a thin ribbon would strike them through. */
  plate?: Rect;
}

export const PAD = 7;

export const nameFont = (size: number): Font => ({ size, weight: 500 });
export const figureFont = (size: number, strong?: boolean): Font =>
  strong ? { size: size + 2, weight: 600 } : { size };

export function labelNode(
  node: PlacedNode,
  { anchor, room, figures: placing, pitch, onFlows }: Side,
  { name, figures, strong }: NodeText,
  { fontSize, theme }: { fontSize: number; theme: Theme },
): NodeLabels {
  const { box } = node;
  const line = lineHeight({ size: fontSize });
  const x = anchor === 'end' ? box.x - PAD : box.x + NODE_WIDTH + PAD;
  const { y } = centreOf(box);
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
  const reach = { x: left, y: y - tall / 2, width: wide + NODE_WIDTH, height: tall };
  const plate = { ...reach, x: x - 4, width: wide - PAD + 8 };
  return { labels, reach, plate: onFlows && box.height < line ? plate : undefined };
}
