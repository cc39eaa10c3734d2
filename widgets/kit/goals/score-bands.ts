import type { Theme, ThemeMode } from 'tessera-esg/registry';
import type { Goal } from './goals';

/** Where the colour of a score changes. The first belongs to the band above it; the rest do not. */
export const SCORE_LIMITS = [75, 65, 51, 35];
const CHIP_LIMITS = [80, 65, 50, 35, 20];

/** From 0, the best, to 4. */
export function scoreBand(score: number): number {
  return SCORE_LIMITS.filter((limit, at) => (at === 0 ? score < limit : score <= limit)).length;
}

/** From 0, the best, to 5. */
export function chipBand(score: number): number {
  return CHIP_LIMITS.filter((limit) => score < limit).length;
}

const SCORE_COLORS: Record<ThemeMode, string[]> = {
  light: ['#1d8a4e', '#7fb241', '#e5b422', '#e6802b', '#c93c2c'],
  dark: ['#55c785', '#a5cf62', '#efc94c', '#f29b52', '#f0705f'],
};
const DEEPEST_RED = { light: '#8f1d24', dark: '#e04a6a' };

export function scoreColor(score: number, { mode, bad }: Theme): string {
  return SCORE_COLORS[mode][scoreBand(score)] ?? bad;
}

export function toneColor({ tone }: Goal, theme: Theme): string {
  return theme[tone];
}

export function chipColor(goal: Goal, theme: Theme): string {
  if (goal.score === undefined) return toneColor(goal, theme);
  return SCORE_COLORS[theme.mode][chipBand(goal.score)] ?? DEEPEST_RED[theme.mode];
}

export const isOverLimit = ({ direction, side }: Goal): boolean =>
  direction === 'down' && side === 'above';
