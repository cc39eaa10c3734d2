import { viewOf } from './bytes';

const NEWLINE = 0x0a;
const QUOTE = 0x22;
const FNV_PRIME = 0x01000193;

/** A row of a CSV file as UTF-8, split into cells but not yet made into strings. It is reused. */
export class Line {
  /** As a spreadsheet numbers it, from 1. */
  number = 0;
  width = 0;
  /** Cell `n` runs from `starts[n]` up to the separator before `starts[n + 1]`, with any quotes. */
  readonly starts = [0];
  readonly hashes = [0];
  /** The row after this one has something behind a closing quotation mark. */
  isNextOdd = false;
  bytes: Buffer = Buffer.alloc(0);
  view = viewOf(this.bytes);
  private latin = '';
  private hasQuotes = false;
  private next = 0;
  private readonly between: number;

  constructor(private readonly separator: string) {
    this.between = separator.charCodeAt(0);
  }

  /** What has not been split yet. */
  get rest(): Buffer {
    return this.bytes.subarray(this.next);
  }

  append(piece: Buffer): void {
    this.bytes = Buffer.concat([this.rest, piece]);
    this.view = viewOf(this.bytes);
    this.latin = this.bytes.toString('latin1');
    this.next = 0;
  }

  /** Moves on to the next row, unless that is unfinished or oddly quoted. */
  advance(): boolean {
    const { bytes, between, starts, hashes } = this;
    const { length } = bytes;
    this.hasQuotes = false;
    for (let at = this.next, width = 0; at < length; at++) {
      starts[width] = at;
      let hash = 0;
      let byte = bytes[at] ?? 0;
      if (byte === QUOTE) {
        this.hasQuotes = true;
        for (at++; at < length; at++) {
          byte = bytes[at] ?? 0;
          if (byte === QUOTE && bytes[++at] !== QUOTE) break;
          hash = Math.imul(hash ^ byte, FNV_PRIME);
        }
        if (at >= length) return false;
        byte = bytes[at] ?? 0;
        this.isNextOdd = byte !== between && byte !== NEWLINE;
        if (this.isNextOdd) return false;
      }
      while (byte !== between && byte !== NEWLINE) {
        hash = Math.imul(hash ^ byte, FNV_PRIME);
        if (++at === length) return false;
        byte = bytes[at] ?? 0;
      }
      hashes[width++] = hash;
      if (byte === NEWLINE) {
        this.next = starts[width] = at + 1;
        this.width = width;
        this.number++;
        return true;
      }
    }
    return false;
  }

  cell(at: number): string {
    const start = this.starts[at] ?? 0;
    const end = (this.starts[at + 1] ?? 0) - 1;
    let isPlain = this.bytes[start] !== QUOTE;
    for (let next = start; isPlain && next < end; next++) isPlain = (this.bytes[next] ?? 0) < 0x80;
    // Slicing takes a tenth of the time that decoding does.
    if (isPlain) return this.latin.slice(start, end);
    const text = this.bytes.toString('utf8', start, end);
    return text.startsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : text;
  }

  cells(): string[] {
    if (this.hasQuotes) return Array.from({ length: this.width }, (_, at) => this.cell(at));
    return this.bytes.toString('utf8', this.starts[0], this.next - 1).split(this.separator);
  }
}
