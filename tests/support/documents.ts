import { strFromU8, unzipSync } from 'fflate';
import { DomUtils, parseDocument } from 'htmlparser2';

const tidy = (text) => text.replace(/\s+/g, ' ').trim();

/** The XML parts of a DOCX as text, and its other parts as bytes, by their names. */
export function partsOfDocx(bytes) {
  return Object.fromEntries(
    Object.entries(unzipSync(new Uint8Array(bytes))).map(([name, part]) => [
      name,
      /\.(xml|rels)$/.test(name) ? strFromU8(part) : part,
    ]),
  );
}

/** The words of one XML part, with a space between its paragraphs. */
export function textOfPart(xml) {
  const { children } = parseDocument(xml, { xmlMode: true });
  const marks = DomUtils.findAll(({ name }) => /^w:(p|t|tab|br)$/.test(name), children);
  return tidy(marks.map((one) => (one.name === 'w:t' ? DomUtils.textContent(one) : ' ')).join(''));
}

/** The body, then the headers and footers, on one line. */
export function textOfDocx(bytes) {
  const parts = partsOfDocx(bytes);
  const margins = Object.keys(parts).filter((name) => /^word\/(header|footer)\d+\.xml$/.test(name));
  return ['word/document.xml', ...margins].map((name) => textOfPart(parts[name])).join(' ');
}

/** Each page's words on one line. */
export async function pagesOfPdf(bytes) {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  // It takes the buffer that it is given, so it gets a copy.
  const file = await getDocument({ data: new Uint8Array(bytes).slice(), verbosity: 0 }).promise;
  const pages = [];
  for (let number = 1; number <= file.numPages; number++) {
    const { items } = await (await file.getPage(number)).getTextContent();
    pages.push(tidy(items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)).join('')));
  }
  await file.destroy();
  return pages;
}

export async function textOfPdf(bytes) {
  return (await pagesOfPdf(bytes)).join(' ');
}
