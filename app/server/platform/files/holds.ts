import { randomUUID } from 'node:crypto';
import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Shelf } from './shelf';

// A backup copies the database first, and then the files. Meanwhile it holds them: a removal only
// leaves a note, so every file that the copy of the database names is still there to be copied.

export const HOLDS = 'holds';
const NOTES = 'removed';
/** A backup that was killed lets go after this long. */
const LONGEST_HOLD_MS = 24 * 3600_000;

export const isBlob = (name: string): boolean => /^\d+\/[^/]+$/.test(name);

async function mark(shelf: Shelf, scratch: string, name: string): Promise<void> {
  const file = path.join(scratch, randomUUID());
  await mkdir(scratch, { recursive: true });
  await writeFile(file, name);
  await shelf.take(name, file);
}

async function isHeld(shelf: Shelf): Promise<boolean> {
  return (await shelf.list(HOLDS)).some((name) => parseInt(path.basename(name)) > Date.now());
}

export async function removeUnlessHeld(shelf: Shelf, scratch: string, name: string): Promise<void> {
  await ((await isHeld(shelf)) ? mark(shelf, scratch, `${NOTES}/${name}`) : shelf.remove(name));
}

/** Carries out the removals that had to wait. */
export async function removeNoted(shelf: Shelf): Promise<void> {
  // Listed first: a backup that starts later has no use for these.
  const notes = await shelf.list(NOTES);
  if (notes.length === 0 || (await isHeld(shelf))) return;
  for (const note of notes) {
    await shelf.remove(note.slice(NOTES.length + 1));
    await shelf.remove(note);
  }
}

export async function holding<T>(
  shelf: Shelf,
  scratch: string,
  work: () => Promise<T>,
): Promise<T> {
  const hold = `${HOLDS}/${Date.now() + LONGEST_HOLD_MS}-${randomUUID()}`;
  await mark(shelf, scratch, hold);
  try {
    return await work();
  } finally {
    await shelf.remove(hold);
    await removeNoted(shelf);
  }
}
