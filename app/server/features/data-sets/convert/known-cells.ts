import { addPrints, printOf } from '../quality/repeated-rows';
import { areSame, viewOf, WORD } from '../read/bytes';
import type { Line } from '../read/line';
import type { Cell } from '../read/table';
import type { TextWriter } from './text-writer';

const MOST_KNOWN = 50_000;
const MOST_BYTES = 16 * 2 ** 20;

/** Cells that an accepted row had, and what its records made of them. */
export interface Known {
  /** Where the cells lie in the store, as the file wrote them. */
  written: number;
  print: number;
  /** They alone show that a row is neither unlabelled nor a repeat of the headings. */
  namesRow: boolean;
  /** For each sort of record that has been seen, where its fields lie in the store. */
  staged: (number | undefined)[];
}

/** What has been seen in some columns, taken together. Once it is full, it learns no more. */
export class KnownCells {
  private store = Buffer.alloc(1024);
  private view = viewOf(this.store);
  private used = 0;
  private readonly byHash = new Map<number, Known>();

  constructor(readonly columns: number[]) {}

  find(line: Line): Known | undefined {
    const known = this.byHash.get(this.hashOf(line));
    if (!known) return undefined;
    const { view, starts } = line;
    let kept = known.written;
    // Each is compared with the separator after it, so no cell passes for the start of another.
    for (const column of this.columns) {
      const start = starts[column] ?? 0;
      const count = (starts[column + 1] ?? 0) - start;
      if (kept + count > this.used || !areSame(this.view, kept, view, start, count))
        return undefined;
      kept += count;
    }
    return known;
  }

  /** Undefined when there is no room, or when other cells have the same hash. */
  add(line: Line, cells: Cell[], namesRow: (at: number) => boolean): Known | undefined {
    const { byHash, columns } = this;
    const hash = this.hashOf(line);
    if (byHash.has(hash) || byHash.size >= MOST_KNOWN) return undefined;
    const { bytes, starts } = line;
    const written = this.keep(
      Buffer.concat(columns.map((at) => bytes.subarray(starts[at], starts[at + 1]))),
    );
    if (written === undefined) return undefined;
    const print = columns.reduce((sum, at) => addPrints(sum, printOf(cells[at], at)), 0);
    const known = { written, print, namesRow: columns.some(namesRow), staged: [] };
    byHash.set(hash, known);
    return known;
  }

  /** Returns where the first lies. Each follows its length. */
  keepTexts(texts: string[]): number | undefined {
    const pieces = texts.map((text) => {
      const piece = Buffer.concat([Buffer.alloc(WORD), Buffer.from(text)]);
      piece.writeInt32LE(piece.length - WORD);
      return piece;
    });
    return this.keep(Buffer.concat(pieces));
  }

  /** Returns where the next text lies. */
  writeText(at: number, file: TextWriter): number {
    const count = this.view.getInt32(at, true);
    file.writeBytes(this.view, at + WORD, count);
    return at + WORD + count;
  }

  private keep(bytes: Buffer): number | undefined {
    const [start, end] = [this.used, this.used + bytes.length];
    if (end > MOST_BYTES) return undefined;
    if (end + WORD > this.store.length) {
      this.store = Buffer.concat([this.store], 2 * end);
      this.view = viewOf(this.store);
    }
    this.store.set(bytes, start);
    this.used = end;
    return start;
  }

  private hashOf({ hashes }: Line): number {
    let hash = 0;
    for (const at of this.columns) hash = (Math.imul(hash, 0x5bd1e995) + (hashes[at] ?? 0)) | 0;
    // Small enough for a Map to hold without boxing it.
    return hash & 0x3fffffff;
  }
}
