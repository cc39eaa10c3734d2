export const messages = {
  caption: (subject: string, count: number, dots: string): string =>
    `${subject} · ${count.toLocaleString('en-GB')} ${count === 1 ? 'dot' : 'dots'} by ${dots.toLowerCase()}`,
  median: 'Median',
  medianOf: (figure: string): string => `Median ${figure}`,
  blanks: (count: number): string => `${count.toLocaleString('en-GB')} with no value.`,
  zeros: (count: number): string => `${count.toLocaleString('en-GB')} at zero hidden.`,
  other: 'Other is several in one, so it has no dot.',
  truncated: 'Only the first rows are shown, so there is no median.',
  nothing: 'There are no values to spread out.',
};
