import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Canvas } from '@napi-rs/canvas';
import Tesseract from 'tesseract.js';
import type { Margins } from '../../../../../contract/raw-documents';
import { boxAround, type PageWords, type Word } from '../words';
import { clean } from './clean';
import { greyOf, toPgm } from './grey';
import { skewOf } from './skew';
import { whiteCanvas } from './source';

export interface Recogniser {
  read(
    page: Canvas,
    crop: Margins,
    report: (progress: number) => void,
  ): Promise<Omit<PageWords, 'number'>>;
  close(): Promise<unknown>;
}

const SKEW_SCALE = 0.4;
const QUARTER = Math.PI / 2;
const BORDER = 24;

/** The kept part of the page, turned back by `turn`, and where its corner then lies on the page. */
function straightened(
  page: Canvas,
  crop: Margins,
  turn: number,
  scale = 1,
): { canvas: Canvas; left: number; top: number } {
  const [x, y] = [crop.left * page.width, crop.top * page.height];
  const [width, height] = [(1 - crop.right) * page.width - x, (1 - crop.bottom) * page.height - y];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const across = width * Math.abs(cos) + height * Math.abs(sin) + 2 * BORDER;
  const down = width * Math.abs(sin) + height * Math.abs(cos) + 2 * BORDER;
  const canvas = whiteCanvas(across * scale, down * scale);
  const context = canvas.getContext('2d');
  context.scale(scale, scale);
  context.translate(Math.round(across / 2), Math.round(down / 2));
  context.rotate(-turn);
  const [dx, dy] = [-Math.round(width / 2), -Math.round(height / 2)];
  context.drawImage(page, x, y, width, height, dx, dy, width, height);

  const [offX, offY] = [x + (width - page.width) / 2, y + (height - page.height) / 2];
  return {
    canvas,
    left: page.width / 2 + offX * cos + offY * sin - across / 2,
    top: page.height / 2 - offX * sin + offY * cos - down / 2,
  };
}

/** In large print, Tesseract may part a word where there is no gap. */
function rejoined(words: Word[]): Word[] {
  const whole: Word[] = [];
  for (const word of words) {
    const last = whole.at(-1);
    const isLetters = last && /\p{L} \p{Ll}/u.test(`${last.text.at(-1)} ${word.text}`);
    if (isLetters && Math.abs(word.left - last.right) < (word.bottom - word.top) * 0.08) {
      const confidence = Math.min(last.confidence, word.confidence);
      Object.assign(last, boxAround([last, word]), { text: last.text + word.text, confidence });
    } else whole.push(word);
  }
  return whole;
}

const sureWords = (words: Word[]): number =>
  words.filter(({ text, confidence }) => confidence > 80 && text.length > 2).length;

/** English, from the data that is installed with us: nothing is fetched. */
export async function startRecogniser(): Promise<Recogniser> {
  const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
  let onProgress: ((progress: number) => void) | undefined;
  const worker = await Tesseract.createWorker('eng', Tesseract.OEM.LSTM_ONLY, {
    langPath: join(data, '4.0.0_best_int'),
    cacheMethod: 'none',
    logger: ({ progress }) => onProgress?.(progress),
    // Without a handler, a failure is thrown where nothing can catch it. The call still rejects.
    errorHandler: () => undefined,
  });
  await worker.setParameters({
    // Looking for columns would tear a table's rows apart.
    tessedit_pageseg_mode: Tesseract.PSM.SINGLE_BLOCK,
    user_defined_dpi: '300',
    tessedit_do_invert: '0',
  });

  async function readTurned(
    page: Canvas,
    crop: Margins,
    quarters: number,
  ): Promise<Omit<PageWords, 'number'>> {
    const small = straightened(page, crop, quarters * QUARTER, SKEW_SCALE).canvas;
    const turn = quarters * QUARTER + skewOf(greyOf(small));
    const { canvas, left, top } = straightened(page, crop, turn);
    const image = toPgm(clean(greyOf(canvas)));
    const { data: found } = await worker.recognize(image, {}, { text: false, blocks: true });
    const words = (found.blocks ?? [])
      .flatMap(({ paragraphs }) => paragraphs.flatMap(({ lines }) => lines))
      .flatMap((line) => line.words)
      .map(({ text, confidence, bbox }) => ({
        text,
        confidence,
        left: left + bbox.x0,
        top: top + bbox.y0,
        right: left + bbox.x1,
        bottom: top + bbox.y1,
      }));
    return { width: page.width, height: page.height, turn, words: rejoined(words) };
  }

  return {
    async read(page, crop, report) {
      onProgress = report;
      let best = await readTurned(page, crop, 0);
      onProgress = undefined;
      // Marks that make no words may be a page on its side or upside down.
      for (const quarters of [1, 3, 2]) {
        if (sureWords(best.words) >= best.words.length * 0.25) break;
        const other = await readTurned(page, crop, quarters);
        if (sureWords(other.words) > sureWords(best.words)) best = other;
      }
      return best;
    },
    close: () => worker.terminate(),
  };
}
