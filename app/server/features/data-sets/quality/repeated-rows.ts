import { checkMessages as messages } from '../../../../contract/data-set-checks';

/** Later rows are compared with these, but not with each other, which bounds the memory. */
const MOST_REMEMBERED = 500_000;
const LISTED = 5;

/** 53 bits, so that two different rows of even the largest file are most unlikely to share it. */
function fingerprint(text: string): number {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x5bd1e995);
    low ^= low >>> 15;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0);
}

/** Finds rows that are the same in every cell, even those not imported, such as a payment's number. */
export class RepeatedRows {
  private readonly firsts = new Map<number, number>();
  private readonly listed: [row: number, first: number][] = [];
  private count = 0;

  notice(row: number, cells: unknown[], records: { value: string }[]): void {
    // Zeros add nothing, however often they come.
    if (records.every(({ value }) => Number(value) === 0)) return;
    const key = fingerprint(cells.join('\t'));
    const first = this.firsts.get(key);
    if (first !== undefined && ++this.count <= LISTED) this.listed.push([row, first]);
    if (first === undefined && this.firsts.size < MOST_REMEMBERED) this.firsts.set(key, row);
  }

  get warning(): string | undefined {
    return this.count > 0 ? messages.repeatedRows(this.listed, this.count) : undefined;
  }
}
