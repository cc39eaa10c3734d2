import type { Doubt } from '../../../../../contract/raw-documents';
import { boxAround, median, type Box, type PageWords, type Word } from '../words';

/** Words in reading order. Its text has one space between them. */
export interface Span extends Box {
  page: PageWords;
  words: Word[];
  text: string;
}

/** Everything at one height of the page. Its phrases are what wide gaps part. */
export interface Row extends Span {
  phrases: Span[];
  /** The height of its letters. */
  size: number;
}

/** A cell's value, and the words that it was read from. */
export interface Found {
  text: string;
  span?: Span;
  doubt?: Doubt;
}

const heightOf = ({ top, bottom }: Box): number => bottom - top;
const middleOf = ({ top, bottom }: Box): number => (top + bottom) / 2;

export function spanOf(page: PageWords, words: Word[]): Span {
  return { page, words, text: words.map(({ text }) => text).join(' '), ...boxAround(words) };
}

/** The words that these characters of the span's text lie in. */
export function sliceOf(span: Span, start: number, end = span.text.length): Span {
  let at = 0;
  const words = span.words.filter(({ text }) => {
    const from = at;
    at += text.length + 1;
    return from < end && from + text.length > start;
  });
  return spanOf(span.page, words);
}

export function overlapAcross(a: Box, b: Box): number {
  return Math.min(a.right, b.right) - Math.max(a.left, b.left);
}

function toRow(page: PageWords, unordered: Word[], usual: number): Row {
  const words = unordered.toSorted((a, b) => a.left - b.left);
  const groups: Word[][] = [];
  for (const [at, word] of words.entries()) {
    const before = words[at - 1];
    const size = Math.max(usual, heightOf(word), before ? heightOf(before) : 0);
    if (before && word.left - before.right < size * 1.3) groups.at(-1)?.push(word);
    else groups.push([word]);
  }
  const phrases = groups.map((group) => spanOf(page, group));
  return { ...spanOf(page, words), phrases, size: Math.max(usual, median(words.map(heightOf))) };
}

/** Specks and the remains of rules, which recognition reads as punctuation. */
const isSpeck = ({ text, confidence }: Word): boolean =>
  /^[|_¦~]+$/.test(text) || (confidence < 40 && !/[\p{L}\d£$€]/u.test(text));

export function rowsOf(page: PageWords): Row[] {
  const words = page.words.filter((word) => word.text.trim() !== '' && !isSpeck(word));
  const usual = median(words.map(heightOf));
  const groups: Word[][] = [];
  for (const word of words.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    const group = groups.at(-1) ?? [];
    const recent = group.slice(-9);
    const size = Math.max(usual, Math.min(heightOf(word), median(recent.map(heightOf))));
    const isLevel = group.length > 0 && middleOf(word) - median(recent.map(middleOf)) < size * 0.55;
    if (isLevel) group.push(word);
    else groups.push([word]);
  }
  return groups.map((group) => toRow(page, group, usual));
}

/** The phrases that stand under this one, line by line, until a gap. */
export function phrasesUnder(rows: Row[], at: number, above: Span, most = 1): Span[] {
  const found: Span[] = [];
  let last = above;
  for (const row of rows.slice(at + 1, at + 2 + most * 2)) {
    if (row.page !== above.page || row.top - last.bottom > row.size * 2) break;
    const phrase = row.phrases.find((candidate) => overlapAcross(candidate, above) > 0);
    if (phrase) found.push((last = phrase));
  }
  return found.slice(0, most);
}

/** In a tight table, a heading and its value each run on into the next column. */
function wordsUnder(rows: Row[], at: number, label: Span): Span[] {
  return phrasesUnder(rows, at, label).map(({ page, words }) =>
    spanOf(
      page,
      words.filter(({ right }) => right > label.left),
    ),
  );
}

/** What could be the value of a label, best first: after it, beside it, then under it. */
export function valuesOf(rows: Row[], label: RegExp): Span[] {
  return rows.flatMap((row, at) =>
    row.phrases.flatMap((phrase, position) => {
      const match = label.exec(phrase.text);
      if (!match) return [];
      const end = match.index + match[0].length;
      const rest = phrase.text.slice(end).replace(/^[\s:.#-]+/, '');
      if (rest) {
        const after = { ...sliceOf(phrase, phrase.text.length - rest.length), text: rest };
        return [after, ...wordsUnder(rows, at, sliceOf(phrase, match.index, end))];
      }
      const beside = row.phrases.slice(position + 1, position + 2);
      const under = phrasesUnder(rows, at, phrase);
      // In a row of labels, what stands beside one is the next label.
      const isLabel = ({ text }: Span): boolean =>
        /:$|\b(date|number|no\.?|period|from|to|serial|reference|address)$/i.test(text);
      return [...beside.filter((span) => !isLabel(span)), ...under];
    }),
  );
}
