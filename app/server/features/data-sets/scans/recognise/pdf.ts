import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { getDocument, Util, type PDFPageProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { RAW_LIMITS } from '../../../../../contract/raw-documents';
import { rawMessages as messages } from '../../../../../contract/raw-uploads';
import { Refusal } from '../../../../platform/errors';
import type { PageWords } from '../words';
import { scaleFor, whiteCanvas, type Source } from './source';
import { wordsOfRuns, type Run } from './text-layer';

/** An A4 page at 1,200 dpi. A larger picture is left undrawn. */
const LARGEST_PICTURE = 140e6;

async function textLayerOf(page: PDFPageProxy): Promise<PageWords | undefined> {
  const { width, height, transform } = page.getViewport({ scale: 1 });
  const { items } = await page.getTextContent();
  const runs = items.flatMap((item): Run[] => {
    if (!('str' in item)) return [];
    const [a = 1, b = 0, c = 0, d = 1, x = 0, y = 0] = Util.transform(transform, item.transform);
    const size = Math.hypot(c, d);
    return [{ text: item.str, x, y, size, length: item.width, angle: Math.atan2(b, a) }];
  });
  return wordsOfRuns(runs, { number: page.pageNumber, width, height });
}

export async function openPdf(path: string): Promise<Source> {
  const root = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const pdf = await getDocument({
    data: new Uint8Array(await readFile(path)),
    standardFontDataUrl: `${join(root, 'standard_fonts')}/`,
    cMapUrl: `${join(root, 'cmaps')}/`,
    wasmUrl: `${join(root, 'wasm')}/`,
    maxImageSize: LARGEST_PICTURE,
    isEvalSupported: false,
    verbosity: 0,
  }).promise.catch((error: unknown) => {
    const locked = error instanceof Error && error.name === 'PasswordException';
    throw new Refusal(locked ? messages.password : messages.damaged('PDF'));
  });
  if (pdf.numPages > RAW_LIMITS.pages) throw new Refusal(messages.tooManyPages(pdf.numPages));

  const damaged = (): never => {
    throw new Refusal(messages.damaged('PDF'));
  };
  if (pdf.numPages === 0) damaged();
  return {
    pages: pdf.numPages,
    async draw(number, pixels) {
      const page = await pdf.getPage(number).catch(damaged);
      const { width, height } = page.getViewport({ scale: 1 });
      const viewport = page.getViewport({ scale: scaleFor(width, height, pixels) });
      const canvas = whiteCanvas(viewport.width, viewport.height);
      // @ts-expect-error pdf.js draws on this canvas in Node, but its types know only the browser's.
      await page.render({ canvas, viewport }).promise.catch(damaged);
      page.cleanup();
      return canvas;
    },
    textLayer: (number) => pdf.getPage(number).then(textLayerOf).catch(damaged),
  };
}
