import type { Mapping } from '../../../../contract/data-set-mapping';
import { addPrints, printOf, type RepeatedRows } from '../quality/repeated-rows';
import type { Line } from '../read/line';
import { textOf, type Cell } from '../read/table';
import { Fault, type CellReader } from './cell-reader';
import { couldLeaveOut, soundsLikeTotal } from './left-out';
import { Own, Part, stretchesOf } from './record-parts';
import { positionsOf } from './row-context';
import type { StagedRecord } from './staged-file';
import type { TextWriter } from './text-writer';
import { namingColumns } from './total-rows';

const TRIAL_ROWS = 100_000;
/** In the order in which a record reads them. */
const NUMBERS = ['comparison_value', 'factor', 'target'] as const;
/** Figures that have no unit, and that the reader cannot refuse. It still reads each one. */
const BARE = {
  '.': /^-?(\d{1,15}|[1-9]\d{0,2}(,\d{3}){1,4})(\.\d+)?$/,
  ',': /^-?(\d{1,15}|[1-9]\d{0,2}(\.\d{3}){1,4})(,\d+)?$/,
};

/**
 * Stages a row without checking it again, when accepted rows have already had its dates, each of
 * its labels, and its meaning: the indicator, unit, type and the like, taken together. It copies
 * what the checks made of those. It refuses nothing: any other row is left to the checks.
 */
export class Shortcut {
  private readonly parts: Part[];
  private readonly stretches: (Part | Own)[];
  private readonly row = new Own();
  private readonly value = new Own();
  private readonly numbers: { field: string; at: number; own: Own }[];
  private readonly values: number[];
  private readonly figures: number[];
  /** Columns that no record reads. */
  private readonly unread: number[];
  private readonly naming: number[];
  private readonly bare: RegExp;
  private readonly couldLeaveOut: (cells: Cell[]) => boolean;
  /** The figures of the row in hand, by column. */
  private readonly texts: string[];
  /** By sort of record, whether it takes the row's other numbers. */
  private readonly isMain: boolean[] = [];

  private learnt = 0;
  private taken = 0;

  /** Figures that are worked out from others go through the checks every time. */
  static suits({ columns }: Mapping): boolean {
    return !columns.some(
      ({ role, since, times, scale }) => role === 'restatement' || since || times || scale,
    );
  }

  constructor(
    private readonly mapping: Mapping,
    private readonly reader: CellReader,
    private readonly staged: TextWriter,
    private readonly repeated: RepeatedRows,
  ) {
    const columns = mapping.columns.map((column, at) => ({ ...column, at }));
    const where = (test: (column: (typeof columns)[number]) => unknown): number[] =>
      columns.filter(test).map(({ at }) => at);
    const positions = positionsOf(mapping);
    this.numbers = NUMBERS.flatMap((field) => {
      const at = positions.get(field);
      return at === undefined ? [] : [{ field, at, own: new Own() }];
    });
    this.values = where(({ role, field }) => role === 'value' && !field);
    this.figures = where(({ role }) => role === 'value');
    this.unread = where(({ role }) => !['date', 'label', 'value'].includes(role));
    this.naming = namingColumns(mapping);
    this.bare = BARE[reader.marks.assumed];
    this.couldLeaveOut = couldLeaveOut(mapping);
    this.texts = columns.map(() => '');

    const owns = new Map(this.numbers.map(({ field, own }) => [field, own]));
    this.stretches = stretchesOf(
      mapping,
      owns.set('source_row', this.row).set('value', this.value),
    );
    this.parts = [...new Set(this.stretches.filter((giver) => giver instanceof Part))];
  }

  /** It closes on a file whose rows seldom repeat, and once repeated dates count as evidence. */
  get isOpen(): boolean {
    return this.learnt < TRIAL_ROWS + this.taken && !this.reader.hasForgottenDates;
  }

  /** Learns from a row that the checks accepted. False if that row may bear on how the next is read. */
  learn(line: Line, cells: Cell[], records: StagedRecord[]): boolean {
    this.learnt++;
    const { columns } = this.mapping;
    const namesRow = (at: number): boolean =>
      this.naming.includes(at) && !columns[at]?.heading.endsWith(textOf(cells[at]));
    if (!this.readFigures(line) || !this.naming.some(namesRow)) return false;
    if (this.couldLeaveOut(cells)) return false;
    const filled = this.values.filter((at) => this.texts[at]);
    for (const part of this.parts) {
      const known = part.cells.find(line) ?? part.cells.add(line, cells, namesRow);
      for (const [index, record] of records.entries()) {
        // Whether a figure will do for a yes or a no depends on the figure.
        if (!known || record.data_type === 'binary') continue;
        const sort = this.sortOf(filled[index] ?? 0);
        known.staged[sort] ??= part.keep(record);
        this.isMain[sort] = NUMBERS.some((field) => record[field]);
      }
    }
    return true;
  }

  /** Stages the row's records and returns how many values it lacked, or does nothing at all. */
  take(line: Line): number | undefined {
    const { parts, texts, values } = this;
    if (!this.readFigures(line)) return undefined;
    let print = 0;
    let isNamed = false;
    for (const part of parts) {
      const known = (part.known = part.cells.find(line));
      if (!known) return undefined;
      isNamed ||= known.namesRow;
      print = addPrints(print, known.print);
    }
    if (!isNamed) return undefined;
    for (const at of this.unread) {
      const cell = line.cell(at);
      if (soundsLikeTotal(cell)) return undefined;
      print = addPrints(print, printOf(cell, at));
    }
    for (const at of values) {
      if (!texts[at]) continue;
      const sort = this.sortOf(at);
      for (const { known } of parts) if (known?.staged[sort] === undefined) return undefined;
    }

    this.taken++;
    let missing = 0;
    let counts = false;
    this.row.text = `${line.number}`;
    for (const at of values) {
      if (texts[at]) counts = /[1-9]/.test(this.stage(at)) || counts;
      else missing++;
    }
    for (const at of this.figures) print = addPrints(print, printOf(texts[at], at));
    if (counts) this.repeated.noticePrint(line.number, print);
    return missing;
  }

  /** Whether the row is whole and has a value, and all its figures are bare or empty. */
  private readFigures(line: Line): boolean {
    const { texts } = this;
    if (line.width !== texts.length) return false;
    for (const at of this.figures) {
      const text = (texts[at] = line.cell(at));
      if (text && !this.bare.test(text)) return false;
    }
    return this.values.some((at) => texts[at]);
  }

  /** Records of one sort have the same value's column, and the same other numbers filled in. */
  private sortOf(column: number): number {
    let sort = this.values.indexOf(column);
    for (const { at } of this.numbers) sort = 2 * sort + (this.texts[at] ? 1 : 0);
    return sort;
  }

  private figure(at: number): string {
    const text = this.texts[at];
    if (!text) return '';
    const quantity = this.reader.quantity(text);
    if (quantity instanceof Fault) throw new Error(`A bare figure was refused: ${quantity.text}`);
    return quantity.value;
  }

  /** Returns the record's value. */
  private stage(column: number): string {
    const sort = this.sortOf(column);
    this.value.text = this.figure(column);
    for (const { own, at } of this.numbers) own.text = this.isMain[sort] ? this.figure(at) : '';
    for (const part of this.parts) part.next = part.known?.staged[sort] ?? 0;
    for (const giver of this.stretches) {
      if (giver instanceof Own) this.staged.writeAscii(giver.text);
      else giver.next = giver.cells.writeText(giver.next, this.staged);
    }
    return this.value.text;
  }
}
