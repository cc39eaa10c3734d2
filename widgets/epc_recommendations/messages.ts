export const messages = {
  notRatings: 'A rating is a number of points. This figure is an amount, so it has no band.',
  noRatings: 'None of these values is a rating or a band from A to G.',
  band: (letter: string): string => `Band ${letter}`,
  inBand: (count: number, letter: string): string => `${count} in band ${letter}`,
  rated: (rating: string | undefined, date: string | undefined): string =>
    [rating && `Rated ${rating}`, date].filter(Boolean).join(' · '),
  toNext: (points: number, letter: string): string =>
    `${points.toLocaleString('en', { notation: 'compact' })} ${points === 1 ? 'point' : 'points'} to ${letter}`,
  next: (letter: string): string => `Next: ${letter}`,
  best: 'Top band',
  try: (measures: string[]): string => measures.join(' · '),
  more: (count: number): string =>
    `${count.toLocaleString('en')} more are rated the same or better.`,
  unread: (count: number): string => `${count.toLocaleString('en')} have no band from A to G.`,
  scales: {
    commercial: 'Commercial asset ratings, England and Wales: lower is better.',
    homes: 'SAP points for homes: higher is better.',
  },
  assessor: 'An assessor can say what each measure would gain.',
};
