import { isUtf8 } from 'node:buffer';
import { createReadStream } from 'node:fs';
import { Refusal } from '../../../platform/errors';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

const CHUNK_BYTES = 256 * 1024;
// Some Node versions decode Windows-1252 as Latin-1, which lacks these, from 0x80 on.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Of(start: Buffer): Encoding | undefined {
  if (start[0] === 0xff && start[1] === 0xfe) return 'utf-16le';
  if (start[0] === 0xfe && start[1] === 0xff) return 'utf-16be';
  const zerosAt = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length / start.length;
  if (zerosAt(1) > 0.3 && zerosAt(0) < 0.05) return 'utf-16le';
  if (zerosAt(0) > 0.3 && zerosAt(1) < 0.05) return 'utf-16be';
  return undefined;
}

/** The whole file decides, since its only £ sign may be on the last line. */
export async function detectEncoding(path: string, start: Buffer): Promise<Encoding> {
  const wide = utf16Of(start);
  if (wide) return wide;
  const controls = start.filter((byte) => byte < 9 || (byte > 13 && byte < 26)).length;
  if (controls > Math.max(2, start.length / 100)) {
    throw new Refusal('The file is not a table. Choose a CSV file or a workbook.');
  }
  let unfinished = Buffer.alloc(0);
  for await (const chunk of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    const bytes = Buffer.concat([unfinished, chunk]);
    // A character may straddle two chunks, so each is checked up to its last ASCII byte.
    const end = bytes.findLastIndex((byte) => byte < 0x80) + 1;
    if (!isUtf8(bytes.subarray(0, end))) return 'windows-1252';
    unfinished = bytes.subarray(end);
  }
  return isUtf8(unfinished) ? 'utf-8' : 'windows-1252';
}

function decoderFor(encoding: Encoding): (bytes: Buffer) => string {
  if (encoding === 'windows-1252') {
    return (bytes) =>
      bytes
        .toString('latin1')
        .replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
  const decoder = new TextDecoder(encoding);
  return (bytes) => decoder.decode(bytes, { stream: true });
}

/** Given a file's pieces in turn, it ends every line with `\n`. */
function lineEndings(): (text: string) => string {
  let afterReturn = false;
  return (text) => {
    const rest = afterReturn && text.startsWith('\n') ? text.slice(1) : text;
    afterReturn = text.endsWith('\r');
    return rest.replace(/\r\n?/g, '\n');
  };
}

/** The file's text in pieces, with no byte order mark and every line ended by `\n`. */
export async function* readText(
  path: string,
  encoding: Encoding,
  onBytes?: (count: number) => void,
): AsyncGenerator<string> {
  const decode = decoderFor(encoding);
  const withNewlines = lineEndings();
  for await (const bytes of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    onBytes?.(bytes.length);
    yield withNewlines(decode(bytes));
  }
}

/** The same as UTF-8, in pieces that may end within a character. A UTF-8 file is never decoded. */
export async function* readUtf8(
  path: string,
  encoding: Encoding,
  onBytes?: (count: number) => void,
): AsyncGenerator<Buffer> {
  if (encoding !== 'utf-8') {
    for await (const text of readText(path, encoding, onBytes)) yield Buffer.from(text);
    return;
  }
  const withNewlines = lineEndings();
  let [isFirst, hasReturns] = [true, false];
  for await (const read of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    const isMarked = isFirst && read.toString('utf8', 0, 3) === '\ufeff';
    const bytes: Buffer = isMarked ? read.subarray(3) : read;
    isFirst = false;
    onBytes?.(read.length);
    hasReturns ||= bytes.includes('\r');
    yield hasReturns ? Buffer.from(withNewlines(bytes.toString('latin1')), 'latin1') : bytes;
  }
}
