import { closeSync, openSync, writeFileSync } from 'node:fs';

const BUFFER_LENGTH = 64 * 1024;

/** Writes synchronously, so that a fast reader can never run ahead of the disk. */
export class TextWriter {
  private readonly file: number;
  private pending = '';

  constructor(path: string) {
    this.file = openSync(path, 'w');
  }

  write(text: string): void {
    this.pending += text;
    if (this.pending.length >= BUFFER_LENGTH) this.flush();
  }

  close(): void {
    this.flush();
    closeSync(this.file);
  }

  private flush(): void {
    writeFileSync(this.file, this.pending);
    this.pending = '';
  }
}
