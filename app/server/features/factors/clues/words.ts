import type { StandardCode } from '../../../../contract/catalogue';

export interface Clues {
  /** In lower case, with single spaces between. */
  words: string;
  code: StandardCode | null;
  unit: string | null;
  /** Of its unit, as the registry names it. */
  kind: string | null;
}

export type Choice = [words: string, result: string | undefined];
/** Answers with a pattern for the family of an official factor. */
export type Reader = (clues: Clues) => string | undefined;

export const says = (words: string, pattern: string): boolean =>
  new RegExp(`\\b(${pattern})\\b`).test(words);

export const first = (words: string, choices: Choice[]): string | undefined =>
  choices.find(([pattern]) => says(words, pattern))?.[1];

/** Undefined where the words name none, or several. */
export function only(words: string, choices: Choice[]): string | undefined {
  const found = choices.filter(([pattern]) => says(words, pattern));
  return found.length === 1 ? found[0]?.[1] : undefined;
}
