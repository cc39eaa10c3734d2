export const messages = {
  up: 'Up',
  down: 'Down',
  flat: 'No change',
  points: (figure: string): string => `${figure} pts`,
  against: (previous: string): string => `vs ${previous}`,
};
