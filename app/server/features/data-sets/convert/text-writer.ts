import { closeSync, openSync, writeFileSync } from 'node:fs';
import { viewOf, WORD } from '../read/bytes';

const BUFFER_BYTES = 256 * 1024;
/** In UTF-8, for each of a string's code units. */
const MOST_BYTES = 3;

/** Writes synchronously, so that a fast reader can never run ahead of the disk. */
export class TextWriter {
  private readonly file: number;
  private readonly pending = Buffer.allocUnsafe(BUFFER_BYTES + WORD);
  private readonly view = viewOf(this.pending);
  private length = 0;

  constructor(path: string) {
    this.file = openSync(path, 'w');
  }

  write(text: string): void {
    if (!this.makeRoom(text.length * MOST_BYTES)) return writeFileSync(this.file, text);
    this.length += this.pending.write(text, this.length);
  }

  /** Quicker for a few characters, which must be ASCII. */
  writeAscii(text: string): void {
    if (!this.makeRoom(text.length)) return writeFileSync(this.file, text);
    const { pending, length } = this;
    for (let at = 0; at < text.length; at++) pending[length + at] = text.charCodeAt(at);
    this.length += text.length;
  }

  /** It copies whole words, so the source must go on for one past the last byte. */
  writeBytes(source: DataView, start: number, count: number): void {
    if (!this.makeRoom(count)) {
      const bytes = new Uint8Array(source.buffer, source.byteOffset + start, count);
      return writeFileSync(this.file, bytes);
    }
    const { view, length } = this;
    for (let at = 0; at < count; at += WORD) {
      view.setInt32(length + at, source.getInt32(start + at, true), true);
    }
    this.length += count;
  }

  close(): void {
    this.flush();
    closeSync(this.file);
  }

  /** False if even the empty buffer is too small. */
  private makeRoom(bytes: number): boolean {
    if (this.length + bytes > BUFFER_BYTES) this.flush();
    return bytes <= BUFFER_BYTES;
  }

  private flush(): void {
    writeFileSync(this.file, this.pending.subarray(0, this.length));
    this.length = 0;
  }
}
