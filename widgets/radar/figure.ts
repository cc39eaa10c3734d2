import { rgb } from 'd3';
import type { Data, PolarLayout } from 'plotly.js';
import type { Theme } from 'tessera-esg/registry';
import type { Figure } from '../kit/plotly/PlotlyCanvas';
import { clamp, type Size } from '../kit/scene';
import type { Series } from '../kit/series';
import type { RadarOptions } from './definition';
import { fractionOf, type Dial, type RadarLayout } from './layout';

const LONE_POINT = 3;
const HAIR = 1e-4;

const subplotName = (at: number): string => (at === 0 ? 'polar' : `polar${at + 1}`);
const axisKey = (axis: number): string => `axis${axis}`;

/** From 0 to 1. Plotly hides a point that is negative, or exactly at the centre or on the rim. */
function reachOf(dial: Dial, value: number | null): number | null {
  return value === null ? null : clamp(fractionOf(dial, value), HAIR, 1 - HAIR);
}

/** A gap breaks the outline. A broken outline encloses nothing, so it is not filled. */
function traceOf(
  dial: Dial,
  { values, color, benchmark }: Series,
  options: RadarOptions,
  opacity: number,
): Data {
  const round = [...values.keys(), 0];
  const lone = (axis: number): boolean =>
    values.at(axis - 1) === null && values[(axis + 1) % values.length] === null;
  const filled = options.filled && !benchmark && !values.includes(null);
  return {
    type: 'scatterpolar',
    mode: 'lines+markers',
    theta: round.map(axisKey),
    r: round.map((axis) => reachOf(dial, values[axis] ?? null)),
    connectgaps: false,
    fill: filled ? 'toself' : 'none',
    fillcolor: rgb(color).copy({ opacity }).formatRgb(),
    line: { color, width: 2, dash: benchmark ? 'dot' : 'solid' },
    marker: {
      color,
      opacity: 1,
      line: { width: 0 },
      size: round.map((axis) => 2 * Math.max(options.markerSize, lone(axis) ? LONE_POINT : 0)),
    },
  };
}

function polarOf(dial: Dial, size: Size, theme: Theme): Partial<PolarLayout> {
  const { centre, radius, axes } = dial.web;
  const tickvals = dial.rings.map((value) => fractionOf(dial, value));
  const within = (middle: number, whole: number): number[] =>
    [middle - radius, middle + radius].map((edge) => clamp(edge / Math.max(1, whole), 0, 1));
  const bare = {
    showticklabels: false,
    ticks: '',
    gridcolor: theme.gridLine,
    linecolor: theme.axisLine,
  } as const;
  return {
    domain: { x: within(centre.x, size.width), y: within(size.height - centre.y, size.height) },
    bgcolor: 'rgba(0,0,0,0)',
    gridshape: 'linear',
    radialaxis: { ...bare, type: 'linear', range: [0, 1], tickvals, showline: false },
    angularaxis: {
      ...bare,
      type: 'category',
      categoryarray: Array.from({ length: axes }, (_, axis) => axisKey(axis)),
      rotation: 90,
      direction: 'clockwise',
    },
  };
}

export function figureOf(
  { dials, size }: RadarLayout,
  options: RadarOptions,
  theme: Theme,
): Figure {
  return {
    data: dials.flatMap((dial, at) =>
      dial.panel.series.map((one, _, series) => ({
        ...traceOf(dial, one, options, series.length > 2 ? 0.08 : 0.16),
        subplot: subplotName(at),
      })),
    ),
    layout: Object.fromEntries(
      dials.map((dial, at) => [subplotName(at), polarOf(dial, size, theme)]),
    ),
  };
}
