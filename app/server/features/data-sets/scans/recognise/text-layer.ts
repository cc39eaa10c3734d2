import { median, turnPoint, type PageWords, type Word } from '../words';

/** Text that a PDF draws in one go, from a point on its baseline. */
export interface Run {
  text: string;
  x: number;
  y: number;
  size: number;
  length: number;
  angle: number;
}

/** Fewer are a scanner's stamp or a page number, over a picture. */
const FEWEST_WORDS = 12;

const widthOf = (text: string): number =>
  text.length - 0.5 * (text.match(/[ .,:;'|!ijlftI()/-]/g)?.length ?? 0);

/** Undefined when the runs are too few, or too garbled, to stand for the page. */
export function wordsOfRuns(
  runs: Run[],
  size: Pick<PageWords, 'number' | 'width' | 'height'>,
): PageWords | undefined {
  const turn = median(runs.filter(({ text }) => text.trim()).map(({ angle }) => angle));
  const words: Word[] = [];
  let open = false;
  for (const run of runs.filter(({ angle }) => Math.abs(angle - turn) < 0.1)) {
    const [start, baseline] = turnPoint({ ...size, turn: -turn }, run.x, run.y);
    const [top, bottom] = [baseline - run.size * 0.8, baseline + run.size * 0.15];
    const step = run.length / (widthOf(run.text) || 1);
    let left = start;
    for (const text of run.text.match(/\s+|\S+/g) ?? []) {
      const right = left + widthOf(text) * step;
      const last = words.at(-1);
      const isWord = text.trim() !== '';
      // Kerning and a raised 3 split one word over several runs.
      const touches = last && Math.abs(left - last.right) < run.size * 0.12;
      if (isWord && open && touches && top < last.bottom && bottom > last.top) {
        Object.assign(last, { text: last.text + text, right });
      } else if (isWord) words.push({ text, left, top, right, bottom, confidence: 100 });
      [open, left] = [isWord, right];
    }
  }
  const legible = words.filter(({ text }) => /^[^\p{C}\ufffd]+$/u.test(text));
  const usable = legible.length >= Math.max(FEWEST_WORDS, words.length * 0.8);
  return usable ? { ...size, turn, words: legible } : undefined;
}
