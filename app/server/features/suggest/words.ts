export interface Word {
  /** As it was typed. */
  text: string;
  /** In lower case and the singular, without accents. */
  key: string;
}

const WORD = /\d{4}-\d\d-\d\d|[\p{L}\p{N}\p{M}]+|[%&/]/gu;
const SIGNS = new Map([
  ['%', 'percent'],
  ['&', 'and'],
  ['/', 'per'],
]);

function keyOf(text: string): string {
  const plain = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  if (plain.length <= 3 || /(ss|us|is)$/.test(plain)) return SIGNS.get(plain) ?? plain;
  return plain.replace(/ies$/, 'y').replace(/s$/, '');
}

export function wordsOf(text: string): Word[] {
  const found = text.replace(/['’]s?(?!\p{L})/gu, '').match(WORD) ?? [];
  return found.map((word) => ({ text: word, key: keyOf(word) }));
}

export const keysOf = (text: string): string[] => wordsOf(text).map(({ key }) => key);

/** Whether so many slips turn one into the other: a letter added, missed or wrong, or two swapped. */
function within(a: string, b: string, slips: number): boolean {
  if (a === b) return true;
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false;
  let same = 0;
  while (a[same] === b[same]) same++;
  const rest = (fromA: number, fromB: number): boolean =>
    within(a.slice(same + fromA), b.slice(same + fromB), slips - 1);
  const swapped = a[same] === b[same + 1] && a[same + 1] === b[same];
  return rest(1, 0) || rest(0, 1) || rest(1, 1) || (swapped && rest(2, 2));
}

const letters = (word: string): string => [...word].sort().join('');

/** Short words are one letter from many others, so the shorter a word, the less is forgiven. */
function isSlip(typed: string, word: string): boolean {
  if (typed.length < 3 || !within(typed, word, 1)) return false;
  if (typed.length === word.length && letters(typed) === letters(word)) return true;
  if (typed.length === 3) return word.startsWith(typed);
  if (typed[0] !== word[0]) return typed.length >= 7;
  return typed.length > 4 || word.length > 4 || typed.startsWith(word);
}

/** The known word that was probably meant. Earlier lists are tried first, and figures are never guessed at. */
export function corrected(typed: string, ...lists: string[][]): string | undefined {
  if (/\d/.test(typed)) return undefined;
  const tests = [
    (word: string) => isSlip(typed, word),
    (word: string) => typed.length >= 4 && word.startsWith(typed),
    (word: string) => typed.length >= 8 && typed[0] === word[0] && within(typed, word, 2),
  ];
  for (const list of lists) {
    for (const test of tests) {
      const found = list.find(test);
      if (found) return found;
    }
  }
  return undefined;
}
