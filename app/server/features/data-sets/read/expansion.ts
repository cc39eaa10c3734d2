import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { Refusal } from '../../../platform/errors';

/** A workbook is held in memory, at several times the size of its unpacked parts. */
const MOST_UNPACKED_MIB = 300;
const MOST_REPEATED_CELLS = 5_000_000;

const tooLarge = (what: string): Refusal =>
  new Refusal(`The workbook unpacks to more than ${what}. Save the sheet as CSV instead.`);

function entriesOf(archive: yauzl.ZipFile): Promise<yauzl.Entry[]> {
  const entries: yauzl.Entry[] = [];
  return new Promise((resolve, reject) => {
    archive.on('entry', (entry: yauzl.Entry) => entries.push(entry));
    archive.on('end', () => resolve(entries)).on('error', reject);
  });
}

/** ODS writes a run of equal rows or cells once, with a count. */
function repeatedCells(content: string): number {
  const times = (tag: string, what: string): number =>
    Number(new RegExp(`number-${what}-repeated="(\\d+)"`).exec(tag)?.[1] ?? 1);
  let rows = 1;
  let cells = 0;
  for (const [tag, kind] of content.matchAll(/<table:table-(row|cell)\b[^<>]*>/g)) {
    if (kind === 'row') rows = times(tag, 'rows');
    else if (tag.includes('value-type')) cells += rows * times(tag, 'columns') - 1;
  }
  return cells;
}

/** Refuses a zipped workbook that would not fit in memory, without holding it there. */
export async function checkExpansion(bytes: Buffer): Promise<void> {
  const open = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer);
  const archive = await open(bytes, { validateEntrySizes: true });
  const entries = await entriesOf(archive);
  const declared = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  if (declared > MOST_UNPACKED_MIB * 2 ** 20) throw tooLarge(`${MOST_UNPACKED_MIB} MiB`);

  const unpack = promisify<yauzl.Entry, NodeJS.ReadableStream>(
    archive.openReadStream.bind(archive),
  );
  for (const entry of entries) {
    // Reading an entry fails as soon as it passes the size that it declared.
    let content = '';
    for await (const chunk of await unpack(entry)) {
      if (entry.fileName === 'content.xml') content += chunk.toString('latin1');
    }
    if (repeatedCells(content) > MOST_REPEATED_CELLS) throw tooLarge('five million cells');
  }
}
