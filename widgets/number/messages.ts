export const messages = {
  period: 'Period',
  allTime: 'All time',
  against: (previous: string): string => `vs ${previous}`,
};
