import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Margins } from '../../../../../contract/raw-documents';
import { rawMessages as messages } from '../../../../../contract/raw-uploads';
import { Refusal } from '../../../../platform/errors';
import { marginsOf, type PageWords } from '../words';
import type { Recogniser } from './ocr';
import { openImage, type ScanKind, type Source } from './source';

export interface ScanFile {
  path: string;
  kind: ScanKind;
}

export interface Picture {
  path: string;
  width: number;
  height: number;
}

type Report = (progress: number) => void;

/** A4 at about 150 and 300 dots an inch. */
const PIXELS = { picture: 2.2e6, reading: 8.7e6 };
const JPEG_QUALITY = 82;
/** Far more than fit on a page that a person could read. */
const MOST_WORDS = 5000;

async function open({ path, kind }: ScanFile): Promise<Source> {
  return kind === 'pdf' ? (await import('./pdf')).openPdf(path) : openImage(path);
}

/** Writes a picture of each page into the folder. */
export async function drawPages(
  file: ScanFile,
  folder: string,
  report: Report,
): Promise<Picture[]> {
  const source = await open(file);
  const pictures: Picture[] = [];
  for (let number = 1; number <= source.pages; number++) {
    const canvas = await source.draw(number, PIXELS.picture);
    const path = join(folder, `${number}.jpg`);
    await writeFile(path, await canvas.encode('jpeg', JPEG_QUALITY));
    pictures.push({ path, width: canvas.width, height: canvas.height });
    report(number / source.pages);
  }
  return pictures;
}

function cropped(page: PageWords, crop: Margins): PageWords {
  const words = page.words.filter((word) => {
    const { left, top, right, bottom } = marginsOf(page, word);
    const [x, y] = [(left + 1 - right) / 2, (top + 1 - bottom) / 2];
    return x > crop.left && x < 1 - crop.right && y > crop.top && y < 1 - crop.bottom;
  });
  return { ...page, words };
}

/** The words of each page: from its text layer if it has one, else by recognition. */
export async function readPages(
  file: ScanFile,
  chosen: { number: number; crop: Margins }[],
  report: Report,
): Promise<PageWords[]> {
  const source = await open(file);
  const pages: PageWords[] = [];
  let recogniser: Recogniser | undefined;
  try {
    for (const [at, { number, crop }] of chosen.entries()) {
      const layer = await source.textLayer(number);
      let page = layer && cropped(layer, crop);
      if (!page?.words.length) {
        recogniser ??= await (await import('./ocr')).startRecogniser();
        const picture = await source.draw(number, PIXELS.reading);
        const onPage: Report = (progress) => report((at + progress) / chosen.length);
        page = { number, ...(await recogniser.read(picture, crop, onPage)) };
      }
      pages.push({ ...page, words: page.words.slice(0, MOST_WORDS) });
      report((at + 1) / chosen.length);
    }
  } finally {
    await recogniser?.close();
  }
  const legible = pages
    .flatMap(({ words }) => words)
    .filter(({ text, confidence }) => confidence > 70 && /[\p{L}\d]{3}/u.test(text));
  if (legible.length < 2) throw new Refusal(messages.noText);
  return pages;
}
