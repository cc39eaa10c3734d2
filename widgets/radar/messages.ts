export const messages = {
  tooFew: 'A radar needs at least three axes.',
  tooMany: (most: number): string => `A radar has room for ${most} axes.`,
};
