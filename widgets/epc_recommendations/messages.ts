export const messages = {
  notRatings: 'A rating is a number of points. This figure is an amount, so it has no band.',
  noRatings: 'None of these values is a rating or a band from A to G.',
  columns: ['Building', 'Band', 'Rating', 'Date', 'Next band', 'Measures'],
  band: (letter: string): string => `Band ${letter}`,
  inBand: (count: number, letter: string): string => `${count} in band ${letter}`,
  rated: (rating: string | undefined, date: string | undefined, expired: boolean): string =>
    [rating && `Rated ${rating}`, date, expired && 'Expired'].filter(Boolean).join(' · '),
  toNext: (points: number, letter: string): string =>
    `${points.toLocaleString('en', { notation: 'compact' })} ${points === 1 ? 'point' : 'points'} to ${letter}`,
  next: (letter: string): string => `Next: ${letter}`,
  best: 'Top band',
  try: (measures: string[]): string => measures.join(' · '),
  more: (count: number): string =>
    `Not shown: ${count.toLocaleString('en')} rated the same or better.`,
  unread: (count: number): string => `With no band from A to G: ${count.toLocaleString('en')}.`,
  scales: {
    commercial: 'Commercial asset ratings, England and Wales: lower is better.',
    homes: 'SAP points for homes: higher is better.',
  },
  assessor: 'An assessor can say what each measure would gain.',
};
