export const messages = {
  caption: {
    highest: (subject: string): string => `${subject}, highest first`,
    lowest: (subject: string): string => `${subject}, lowest first`,
  },
  among: (count: number): string => `Among these ${count} only. Other is not ranked.`,
  place: (rank: number, of: number, tied: boolean): string =>
    `${tied ? 'Joint rank' : 'Rank'} ${rank} of ${of}`,
  rank: 'Rank',
  nothing: 'There is nothing to rank.',
};
