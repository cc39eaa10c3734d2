import type { Readable } from 'node:stream';

/** It includes its end. */
export interface ByteRange {
  start: number;
  end: number;
}

/** Where stored files are kept, by names such as `12/key`: the data folder, or a bucket. */
export interface Shelf {
  /** Takes the file away, and has it durably once this resolves. */
  take(name: string, file: string): Promise<void>;
  /** The stream of a missing file fails with the code ENOENT. */
  read(name: string, range?: ByteRange): Readable;
  localPath(name: string): Promise<string>;
  /** The names in a folder and below it, or all of them. */
  list(folder?: string): Promise<string[]>;
  remove(name: string): Promise<void>;
}

export function isMissing(error: unknown): boolean {
  return error instanceof Error && 'code' in error && error.code === 'ENOENT';
}
