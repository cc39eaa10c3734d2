import { scaleLinear, sum } from 'd3';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { titleWithUnit } from '../kit/results';
import { clamp, labelBlock, type Label } from '../kit/scene';
import { lineHeight, widest } from '../kit/text';
import { valueTicks, type ValueTicks } from '../kit/value-axis';
import type { SwarmOptions } from './definition';
import { depthOf } from './dodge';
import type { Lane } from './lanes';
import { messages } from './messages';

export type View = Pick<WidgetViewProps<SwarmOptions>, 'data' | 'options' | 'size' | 'theme'>;

const LEAST_RADIUS = 1.5;
export const pitchOf = (radius: number): number => radius * 2.2;

export interface Fit {
  /** The caption and the notes. */
  labels: Label[];
  /** The heights of those, of the axis and of each lane's median label. */
  head: number;
  axis: number;
  heading: number;
  /** The width of the lanes' names. */
  margin: number;
  x: (value: number) => number;
  ticks: ValueTicks['ticks'];
  /** For each lane, the `x` of its dots. */
  positions: number[][];
  radius: number;
  /** What each lane needs, and what is left over for each. That is negative if they do not fit. */
  heights: number[];
  spare: number;
}

/** Shares out the room, and shrinks the dots until they fit it. */
export function fit(view: View, lanes: Lane[], notes: string[], width: number): Fit {
  const { data, options } = view;
  const { title = '', unit = null } = data.main.measures[0] ?? {};
  const [by, split] = data.main.groupings;
  const font = { size: options.fontSize };
  const small = { size: Math.max(8, font.size - 1) };
  const pitch = lineHeight(font);
  const values = lanes.flatMap(({ members }) => members.map(({ value }) => value));
  const caption = messages.caption(titleWithUnit({ title, unit }), values.length, by?.title ?? '');
  const corner = { ...small, x: 0, y: 0, anchor: 'start' } as const;
  const labels = [
    ...labelBlock({ ...corner, text: caption, weight: 500 }, width),
    ...(notes.length > 0 ? labelBlock({ ...corner, text: notes.join(' ') }, width, 2) : []),
  ].map((label, at): Label => ({ ...label, y: pitch * (at + 0.5) }));
  const head = labels.length * pitch + 4;
  const axis = options.hideYAxis ? 0 : pitch + 6;

  const names = lanes.flatMap(({ category }) => category?.label ?? []);
  const margin = split ? Math.min(widest(names, font), width * 0.26) + 10 : 0;
  const inset = options.markerSize + 2;
  const { domain, ticks } = valueTicks(
    values,
    unit,
    clamp(Math.floor((width - margin) / (font.size * 5)), 2, 7),
    false,
  );
  const x = scaleLinear(domain, [margin + inset, Math.max(margin + inset + 1, width - inset)]);
  const positions = lanes.map(({ members }) => members.map(({ value }) => x(value)));
  const heading = options.showMedian ? pitch : 0;
  const needs = (radius: number): number[] =>
    positions.map(
      (each) => heading + Math.max(pitch, depthOf(each, pitchOf(radius)) * pitchOf(radius)) + 6,
    );
  const room = view.size.height - head - axis;
  // Smaller dots are no help when it is the number of lanes that takes the room.
  const allowed = Math.max(room, lanes.length * (heading + pitch + 14));
  let radius = options.markerSize;
  while (radius > LEAST_RADIUS && sum(needs(radius)) > allowed) radius -= 0.5;
  const heights = needs(radius);
  const spare = (room - sum(heights)) / lanes.length;
  return { labels, head, axis, heading, margin, x, ticks, positions, radius, heights, spare };
}
