export const messages = {
  source: 'Source',
  without: (grouping: string): string => `No ${grouping.toLowerCase()}`,
  ofTotal: (share: string): string => `${share} of the total`,
  hint: 'Select a source to see how it was worked out.',
  notCounted: (names: string[]): string =>
    `Not counted, for want of a factor: ${names.join(', ')}.`,
  partOf: (name: string): string => `part of ${name}`,
  workingsOf: (source: string): string => `How ${source} was worked out`,
  activity: 'Activity',
  factor: 'Factor',
  emissions: 'Emissions',
  reasons: {
    product: undefined,
    reported: 'Reported directly, with no factor applied.',
    perRecord: 'The factor is applied to each record. This activity is not a plain sum.',
    noFactor: 'It has no factor, so its emissions are unknown and not counted.',
    unfitFactor: 'The factor does not fit this unit, so these emissions are not counted.',
  },
  cut: 'Only the largest factors are listed.',
  seeRows: 'See the rows',
  seeAllRows: 'See all its rows',
  close: 'Close',
};
