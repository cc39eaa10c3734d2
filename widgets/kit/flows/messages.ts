export const flowMessages = {
  notLoaded: 'This chart could not be loaded. If trying again does not help, reload the page.',
  retry: 'Try again',
  flowChart: 'flow chart',
  tooMany: (most: number): string => `A flow chart has room for ${most} values of each grouping.`,
  between: (from: string, to: string): string => `${from} to ${to}`,
  shareOfTotal: 'Share of the total',
  shareOf: (name: string): string => `Share of ${name}`,
  leftOut: (amount: string): string => `${amount} of the total is not shown.`,
};
