import { setImmediate } from 'node:timers/promises';

const ITEMS_A_TURN = 2000;

/** A loop that lets the server answer others now and then. */
export async function paced<T>(items: Iterable<T>, work: (item: T) => void): Promise<void> {
  let done = 0;
  for (const item of items) {
    work(item);
    if (++done % ITEMS_A_TURN === 0) await setImmediate();
  }
}
