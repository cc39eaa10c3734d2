export const messages = {
  noAxis: (names: string[]): string =>
    `No axis left for a third unit, so not drawn: ${names.join(', ')}.`,
  trends: 'Dashed straight lines are trends.',
};
