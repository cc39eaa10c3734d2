import { Readable } from 'node:stream';
import { StringDecoder } from 'node:string_decoder';
import Papa from 'papaparse';
import { Refusal } from '../../../platform/errors';
import { detectEncoding, readText, readUtf8 } from './encoding';
import { Line } from './line';
import type { LineVisitor, RowVisitor, Table } from './table';

// In order of preference: decimal commas can make a semicolon file look comma-separated too.
const SEPARATORS = ['\t', ';', '|', ','];
const MAX_CHUNKS_IN_A_ROW = 8;

/** The separator that splits the most lines into the same number of cells. */
function detectSeparator(text: string): string {
  const declared = /^"?sep=(.)"?\n/i.exec(text)?.[1];
  if (declared) return declared;
  const scores = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 200 });
    const linesByWidth = new Map<number, number>();
    for (const { length } of data) linesByWidth.set(length, (linesByWidth.get(length) ?? 0) + 1);
    linesByWidth.delete(1);
    return Math.max(0, ...linesByWidth.values());
  });
  const best = Math.max(...scores);
  return SEPARATORS.find((_, index) => best > 0 && (scores[index] ?? 0) >= best * 0.8) ?? ',';
}

const brokenQuote = (row: number): Refusal =>
  new Refusal(
    `Row ${row} has a quotation mark that is not closed, so the rows after it cannot be told apart.`,
  );

/** `number` rows have gone before, perhaps some of them in the first of these pieces. */
function parse(
  pieces: AsyncIterable<string>,
  delimiter: string,
  visit: RowVisitor,
  { number = 0, gaveRow = false } = {},
): Promise<void> {
  const text = Readable.from(pieces);
  let chunksWithoutRow = gaveRow ? -1 : 0;
  const visitChunk = ({ data, errors }: Papa.ParseResult<string[]>): boolean => {
    // An error in the unfinished last row is only the chunk's end, and is judged with the next.
    const broken = errors.find(({ row }) => row !== undefined && row < data.length)?.row;
    chunksWithoutRow = data.length > 0 ? 0 : chunksWithoutRow + 1;
    if (chunksWithoutRow > MAX_CHUNKS_IN_A_ROW) {
      throw new Refusal(`Row ${number + 1} never ends. Look for a quotation mark left open.`);
    }
    return data.every((cells, index) => {
      if (index === broken) throw brokenQuote(number + 1);
      return visit({ number: ++number, cells }) !== false;
    });
  };
  return new Promise<void>((resolve, reject) => {
    Papa.parse<string[]>(text, {
      delimiter,
      newline: '\n',
      chunk: (results, parser) => {
        if (!visitChunk(results)) parser.abort();
      },
      complete: () => resolve(),
      error: reject,
    });
  }).finally(() => text.destroy());
}

async function* decoded(first: Buffer, others: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  yield decoder.write(first);
  for await (const piece of others) yield decoder.write(piece);
}

/** Splits rows itself for as long as there is no doubt how, and leaves the rest to the parser. */
async function skimLines(
  pieces: AsyncGenerator<Buffer>,
  separator: string,
  visit: RowVisitor,
  skim: LineVisitor,
): Promise<void> {
  const line = new Line(separator);
  let gaveRow = true;
  while (gaveRow && !line.isNextOdd) {
    const piece = await pieces.next();
    if (piece.done) break;
    const before = line.number;
    line.append(piece.value);
    while (line.advance()) {
      if (!skim(line) && visit({ number: line.number, cells: line.cells() }) === false) return;
    }
    gaveRow = line.number > before;
  }
  await parse(decoded(line.rest, pieces), separator, visit, { number: line.number, gaveRow });
}

export async function openCsv(path: string, start: Buffer, size: number): Promise<Table> {
  const encoding = await detectEncoding(path, start);
  let opening = '';
  for await (opening of readText(path, encoding)) break;
  if (/^\s*(<[!?a-z]|[[{]\s*["[{])/i.test(opening)) {
    throw new Refusal('The file is a web page, XML or JSON. Choose a CSV file or a workbook.');
  }
  const separator = detectSeparator(opening);
  return {
    sheets: [],
    separator,
    scan(visit, report, skim) {
      let read = 0;
      const onBytes = (count: number): void => report?.((read += count) / size);
      if (!skim || !SEPARATORS.includes(separator)) {
        return parse(readText(path, encoding, onBytes), separator, visit);
      }
      const pieces = readUtf8(path, encoding, onBytes);
      return skimLines(pieces, separator, visit, skim).finally(() => pieces.return(undefined));
    },
  };
}
