import { checkMessages as messages } from '../../../../contract/data-set-checks';
import type { Cell } from '../read/table';

/** Later rows are compared with these, but not with each other, which bounds the memory. */
const MOST_REMEMBERED = 500_000;
/** Twice as many, so that a search soon meets an empty one. */
const SLOTS = 2 ** 20;
const LISTED = 5;
const PRINTS = 2 ** 52;

function stirred(hash: number): number {
  const once = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** 52 bits, so that two different rows of even the largest file are most unlikely to share a sum. */
export function printOf(cell: Cell | undefined, column: number): number {
  const text = typeof cell === 'string' ? cell : String(cell ?? '');
  let high = stirred(column + 1);
  let low = stirred(~column);
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    high = Math.imul(high ^ code, 0x01000193);
    low = Math.imul(low ^ code, 0x5bd1e995);
    low ^= low >>> 15;
  }
  return (stirred(high) >>> 12) * 2 ** 32 + (stirred(low) >>> 0);
}

/** A row's fingerprint is the sum of its cells', in any order. */
export function addPrints(one: number, other: number): number {
  const sum = one + other;
  return sum < PRINTS ? sum : sum - PRINTS;
}

/** Finds rows that are the same in every cell, even those not imported, such as a payment's number. */
export class RepeatedRows {
  /** A fingerprint and its first row, slot by slot. A Map of such large numbers is far slower. */
  private readonly firsts = new Float64Array(2 * SLOTS);
  private remembered = 0;
  private readonly listed: [row: number, first: number][] = [];
  private count = 0;

  notice(row: number, cells: Cell[], records: { value: string }[]): void {
    // Zeros add nothing, however often they come.
    if (records.every(({ value }) => Number(value) === 0)) return;
    let print = 0;
    for (let at = 0; at < cells.length; at++) print = addPrints(print, printOf(cells[at], at));
    this.noticePrint(row, print);
  }

  noticePrint(row: number, key: number): void {
    const { firsts } = this;
    let at = 2 * (key & (SLOTS - 1));
    while (firsts[at + 1] && firsts[at] !== key) at = (at + 2) % firsts.length;
    const first = firsts[at + 1];
    if (first && ++this.count <= LISTED) this.listed.push([row, first]);
    if (first || this.remembered >= MOST_REMEMBERED) return;
    firsts[at] = key;
    firsts[at + 1] = row;
    this.remembered++;
  }

  get warning(): string | undefined {
    return this.count > 0 ? messages.repeatedRows(this.listed, this.count) : undefined;
  }
}
