import { createHash } from 'node:crypto';
import type { ColumnMapping, Mapping } from '../../../../contract/data-set-mapping';
import type { Lesson } from '../../../../contract/data-set-preview';
import type { CellReader } from '../convert/cell-reader';
import { periodsMentioned } from '../convert/questions';
import { namesItself } from './guess-values';
import type { Resolved } from './resolve-mapping';
import { splitHeading } from './split-heading';

/** How a confirmed file was read. */
export interface Memory extends Lesson {
  mapping: Mapping;
  sheets: string[];
}

/** `Jan-24` and `Feb-24` head the same column of two months' files. */
function keyOf(heading: string): string {
  const { name, unit = '', period } = splitHeading(heading);
  return period ? `${name.toLowerCase()}\t${unit}\tdated` : heading.toLowerCase();
}

export function headingsKey(headings: string[]): string {
  return [...new Set(headings.map(keyOf))].sort().join('\n');
}

/** Under a heading such as `Usage`, the title tells the gas file from the water file. */
export function layoutOf(guessed: ColumnMapping[]): string {
  const titled = guessed
    .filter((column) => column.role === 'value' && !namesItself(column))
    .map(({ indicator, unit }) => `${indicator}\t${unit}`.toLowerCase());
  const key = [headingsKey(guessed.map(({ heading }) => heading)), ...new Set(titled)];
  return createHash('sha256').update(key.join('\n\n')).digest('hex');
}

/** Undefined when a column that was passed over as empty or constant now has something to say. */
function recallColumn(guess: ColumnMapping, earlier: ColumnMapping[]): ColumnMapping | undefined {
  const same = earlier.filter(({ heading }) => keyOf(heading) === keyOf(guess.heading));
  const { heading, period } = guess;
  if (splitHeading(heading).period) {
    const use = same.find(({ role }) => role === 'value') ?? same[0];
    if (!use || guess.role !== 'value') return guess;
    return { ...use, heading, period, of: undefined };
  }
  const [use = guess] = same;
  const passedOver =
    use.role === 'ignored' && (use.reason === 'empty' || use.reason === 'constant');
  if (passedOver) return guess.role === 'ignored' ? guess : undefined;
  return { ...use, heading, of: guess.of ?? use.of };
}

/** The guess, corrected as it was for the earlier file. `whole` when nothing needs another look. */
export function recall(guess: Resolved, memory: Memory): { mapping: Mapping; whole: boolean } {
  const { sheet, countAs, method, columns: earlier } = memory.mapping;
  const recalled = guess.mapping.columns.map((column) => recallColumn(column, earlier));
  // A period is never carried over, but where in the titles to find it is.
  const period = periodsMentioned(guess.titles)[memory.periodChoice ?? -1]?.value;
  return {
    mapping: {
      ...guess.mapping,
      sheet,
      countAs,
      method,
      period: guess.mapping.period ?? period,
      columns: guess.mapping.columns.map((column, at) => recalled[at] ?? column),
    },
    whole: !recalled.includes(undefined),
  };
}

export function lessonOf({ guessed, mapping, titles }: Resolved, reader: CellReader): Lesson {
  const { mtCO2e, yearStart, period } = mapping;
  const choice = periodsMentioned(titles).findIndex(({ value }) => value === period);
  return {
    layout: layoutOf(guessed),
    conventions: {
      dateOrder: mapping.dateOrder ?? reader.orders.evident,
      decimalMark: mapping.decimalMark ?? reader.marks.evident,
      mtCO2e,
      yearStart,
    },
    periodChoice: choice < 0 ? undefined : choice,
  };
}
