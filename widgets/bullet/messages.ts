export const messages = {
  bands: 'Score bands',
  partComparison: 'Comparison, for other records',
  unlikeComparison: 'A comparison that covers other records than its bar is not drawn.',
};
