export const messages = {
  against: (previous: string): string => `vs ${previous}`,
};
