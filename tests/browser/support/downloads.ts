import { readFile } from 'node:fs/promises';
import { getDocument, OPS } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { button } from './dashboard';

async function saved(page, item) {
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 100_000 }),
    page.getByRole('menuitem', { name: item }).click(),
  ]);
  await page.getByRole('menu').waitFor({ state: 'detached' });
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

export async function downloadWidget(page, title, format) {
  await button(page, `Menu for ${title}`).click();
  return saved(page, `Download ${format}`);
}

export async function csvOf(page, title) {
  const { bytes } = await downloadWidget(page, title, 'CSV');
  return bytes.toString().trim().split('\r\n');
}

/** Each page's pieces of text, and a way to count the pixels of its picture that pass a test. */
export async function downloadPdf(page) {
  await button(page, 'Share').click();
  const { name, bytes } = await saved(page, 'Download PDF');
  const pdf = await getDocument({ data: new Uint8Array(bytes), verbosity: 0 }).promise;
  const pages = Array.from({ length: pdf.numPages }, async (_, at) => {
    const sheet = await pdf.getPage(at + 1);
    const items = (await sheet.getTextContent()).items.filter(({ str }) => str.trim());
    async function pixels(passes) {
      const { fnArray, argsArray } = await sheet.getOperatorList();
      const [id] = argsArray[fnArray.indexOf(OPS.paintImageXObject)];
      const { data } = await new Promise((resolve) => sheet.objs.get(id, resolve));
      let count = 0;
      for (let from = 0; from < data.length; from += 3)
        count += passes(data[from], data[from + 1], data[from + 2]);
      return count / (data.length / 3);
    }
    const xOf = (text) => items.find(({ str }) => str === text).transform[4];
    return { text: items.map(({ str }) => str).join(' '), xOf, pixels };
  });
  return { name, pages: await Promise.all(pages) };
}

/** Opens a picture as a browser would, and says how much of it is not white. */
export function inspectPicture(page, bytes, type) {
  return page.evaluate(
    async (source) => {
      const image = Object.assign(new Image(), { src: source });
      await image.decode();
      const { naturalWidth: width, naturalHeight: height } = image;
      const pen = new OffscreenCanvas(width, height).getContext('2d');
      pen.drawImage(image, 0, 0);
      const { data } = pen.getImageData(0, 0, width, height);
      let inked = 0;
      for (let at = 0; at < data.length; at += 4) {
        const channels = [data[at], data[at + 1], data[at + 2]];
        inked += Math.min(...channels) < 240;
      }
      return { width, height, inked: inked / (width * height) };
    },
    `data:${type};base64,${bytes.toString('base64')}`,
  );
}
