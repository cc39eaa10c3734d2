import type { NullReason } from 'tessera-esg/registry';

const reasons: Record<NullReason, string> = {
  mixedUnits: 'These units cannot be added',
  mixedMeanings: 'These indicators cannot be combined',
  mixedComparisons: 'These comparison sets cannot be added',
  zeroDivisor: 'There is nothing to divide by',
};

const COUNTERPARTS = { refData: 'a comparison figure', target: 'a target' };
type Kind = keyof typeof COUNTERPARTS;

const withNote = (caption: string, note: string): string =>
  caption ? `${caption} · ${note}` : note;

export const messages = {
  chart: 'chart',
  keys: 'Arrow keys move between values, and Enter selects one.',
  total: 'Total',
  target: 'Target',
  noData: 'No data',
  reasons,
  truncated: 'Only the first rows are shown.',
  more: (count: number): string => `+${count} more`,
  withUnit: (title: string, unit: string): string => `${title} (${unit})`,
  withTrend: (caption: string): string => withNote(caption, 'dashed: trend'),
  changes: {
    up: (amount: string): string => `Up ${amount}`,
    down: (amount: string): string => `Down ${amount}`,
    flat: (): string => 'No change',
  },
  points: (figure: string): string => `${figure} pts`,
  withTarget: (caption: string, target: string): string =>
    withNote(caption, `dotted: target of ${target}`),
  noEarlier: (dates: string): string => `There are no earlier figures to set against ${dates}.`,
  nothingBeforeAllTime: 'Choose a date range to compare it with an earlier one.',
  noneHave: (kind: Kind): string => `None of these records has ${COUNTERPARTS[kind]}.`,
  someHave: (kind: Kind, having: number, all: number): string =>
    `Not like for like: only ${having.toLocaleString('en')} of ${all.toLocaleString('en')} records have ${COUNTERPARTS[kind]}.`,
  summary: (measures: string[], groupings: string[]): string =>
    `${measures.join(', ')} by ${groupings.join(' and ')}.`,
  extremes: (highest: string, lowest: string): string => `Highest: ${highest}. Lowest: ${lowest}.`,
  negativeShares: (chart: string): string => `A ${chart} cannot show negative values.`,
  notParts: (chart: string): string =>
    `These values are not parts of a whole, so a ${chart} would mislead.`,
  allZero: 'Every value is zero.',
  showAsBar: 'Show as a bar chart',
  pie: 'pie',
  donut: 'donut',
  notShown: 'Not shown',
  share: 'Share',
};
