const counted = (count: number): string => count.toLocaleString('en');

export const messages = {
  reported: (count: number, of: number): string =>
    `${counted(count)} of ${counted(of)} have reported`,
  withFigures: (count: number, of: number): string =>
    `${counted(count)} of ${counted(of)} have figures`,
  basis: 'Basis',
  bySupplier: 'Reported',
  fromSpend: 'Spend estimate',
  mixed: 'Partly reported',
  unfiltered: (titles: string[]): string => `, not filtered by ${titles.join(', ')}`,
  none: 'Not reported',
  share: 'Share',
  trend: 'Trend',
  rising: 'Rising',
  falling: 'Falling',
  steady: 'Steady',
  trendHelp: 'The straight line that best fits the periods that were reported.',
  others: (count: number): string => (count === 1 ? '1 other' : `${counted(count)} others`),
  notReported: (count: number): string => `Not reported in these dates (${counted(count)})`,
};
