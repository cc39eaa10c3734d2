import { formatValue, type Theme, type WidgetViewProps } from 'tessera-esg/registry';
import { goalMessages as messages } from '../kit/goals/messages';
import {
  amountsText,
  goalNotes,
  goalTooltip,
  noteBlock,
  placeNotes,
  percentText,
  ratingText,
  statusText,
} from '../kit/goals/words';
import type { Goal } from '../kit/goals/goals';
import type { Sweep } from '../kit/goals/Ring';
import { labelBlock, type Label, type Target } from '../kit/scene';
import { SCORE_LIMITS, scoreColor, toneColor } from '../kit/goals/score-bands';
import { lineHeight, textWidth } from '../kit/text';
import type { GaugeOptions } from './definition';

export interface GaugeLayout {
  track: Sweep;
  filled: Sweep;
  color: string;
  /** The score colours, as a thin scale inside the track. */
  scale: { sweep: Sweep; color: string }[];
  labels: Label[];
  target: Target;
}

type View = Pick<WidgetViewProps<GaugeOptions>, 'options' | 'size' | 'theme'>;

/** The gauge runs this far to each side of the top, which makes it 1.5 radii high. */
const REACH = (Math.PI * 2) / 3;
const angleAt = (fill: number): number => REACH * (2 * fill - 1);

function colorOf(goal: Goal, theme: Theme): string {
  if (goal.score !== undefined) return scoreColor(goal.score, theme);
  return goal.tone === 'neutral' ? theme.accent : toneColor(goal, theme);
}

export function layoutGauge({ options, size, theme }: View, goal: Goal): GaugeLayout {
  const font = { size: options.fontSize };
  const pitch = lineHeight(font) + 2;
  const { basis, percent } = goal;
  const notes = noteBlock(goalNotes([goal]), size);
  const verdict = goal.side ? statusText(goal) : ratingText(goal);
  const showsAmounts =
    options.showDataLabels && basis?.kind !== 'scale' && (basis || goal.value === null);
  const lines = [
    ...(verdict ? [{ text: verdict, weight: 500 as const, color: theme.text }] : []),
    ...(showsAmounts ? [{ text: amountsText(goal) }] : []),
  ];
  const below = lines.length * pitch + 8;
  const room = size.height - below - notes.height;
  const outer =
    (Math.max(1, Math.min(size.width / 2 - 2, room / 1.5 - 1, 170)) * options.radialSize) / 100;
  const inner = outer * (0.96 - options.barWidth * 0.0026);
  const centre = { x: size.width / 2, y: (room - outer * 1.5) / 2 + outer };
  const track = { centre, inner, outer, from: -REACH, to: REACH };

  const figure =
    percent === undefined
      ? formatValue(goal.counted, goal.unit, { compact: true })
      : percentText(goal);
  const fitting = Math.min(
    (inner * 1.45) / textWidth(figure, { size: 1, weight: 600 }),
    inner * 0.6,
  );
  const figureSize = Math.max(8, Math.min(fitting, options.valueFontSize || inner * 0.46));
  const caption =
    basis && basis.kind !== 'scale' && percent !== undefined ? messages.ofBasis[basis.kind] : '';
  const small = { size: Math.max(8, font.size - 1) };
  const captioned = caption !== '' && textWidth(caption, small) <= inner * 1.5;
  const middle = { x: centre.x, anchor: 'middle' } as const;
  const y = centre.y - (captioned ? inner * 0.1 : 0);
  const foot = centre.y + Math.max(outer / 2, figureSize / 2) + 8;
  const color = colorOf(goal, theme);
  const limits = [100, ...SCORE_LIMITS, 0];
  return {
    track,
    color,
    filled: { ...track, to: angleAt(goal.fill) },
    scale: (goal.score === undefined ? [] : limits.slice(1)).map((low, at) => {
      const high = limits[at] ?? 100;
      const [from, to] = [angleAt(low / 100) + 0.015, angleAt(high / 100) - 0.015];
      return {
        sweep: { centre, inner: inner * 0.915, outer: inner * 0.945, from, to },
        color: scoreColor((low + high) / 2, theme),
      };
    }),
    labels: [
      ...labelBlock(
        { ...middle, text: figure, y, size: figureSize, weight: 600, color: theme.text },
        size.width,
      ),
      ...(captioned
        ? [{ ...middle, ...small, text: caption, y: y + figureSize / 2 + small.size * 0.8 }]
        : []),
      ...lines.flatMap((line, at) =>
        labelBlock({ ...middle, ...font, ...line, y: foot + pitch * (at + 0.5) }, size.width),
      ),
      ...placeNotes(notes, false, size.height).map((note) => ({ ...note, ...middle })),
    ],
    target: {
      column: 0,
      row: 0,
      box: { x: centre.x - outer, y: centre.y - outer, width: outer * 2, height: outer * 1.5 },
      mark: goal.mark,
      distance: ({ x, y }) => (Math.hypot(x - centre.x, y - centre.y) <= outer ? 0 : Infinity),
      tooltip: () => goalTooltip(goal, color),
    },
  };
}
