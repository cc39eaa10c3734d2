export const messages = {
  period: 'Period',
  overall: (title: string): string => `${title}, overall`,
  allTime: 'All time',
  target: 'Target',
  comparison: 'Comparison figure',
  theComparison: 'the comparison figure of',
  sides: {
    up: (amount: string): string => `${amount} above`,
    down: (amount: string): string => `${amount} below`,
    flat: (): string => 'At',
  },
  toTarget: (side: string, target: string): string => `${side} the target of ${target}`,
  against: (previous: string): string => `vs ${previous}`,
};
