export const CHECK_NAMES = [
  'describes itself and its options',
  'draws awkward data with its text apart and inside the frame',
  'survives a tiny tile',
  'changes with every option',
  'opens options saved by older versions',
  'follows the theme',
  'shows labels as text',
  'shows its unit',
  'works by keyboard, with a tooltip and a text alternative',
] as const;
export type CheckName = (typeof CHECK_NAMES)[number];
