import Big from 'big.js';
import { findUnit, isAmbiguousUnit, unitOf } from 'tessera-esg/registry';
import type { DateOrder, DecimalMark, Mapping } from '../../../../contract/data-set-mapping';
import { guessSegment } from '../guess/guess-segment';
import { takeBracketedUnit } from '../guess/split-heading';
import { Convention } from '../read/convention';
import { readFiscalPeriod, USUAL_YEAR_START } from '../read/fiscal-years';
import { anyQuantity, readQuantity, type Quantity } from '../read/numbers';
import { anyPeriod, readPeriod, readSerialDate, type Period } from '../read/periods';
import { textOf, type Cell } from '../read/table';

/** What is wrong with a cell, worded to follow its column's name. */
export class Fault {
  constructor(readonly text: string) {}
}

export type Conventions = Pick<Mapping, 'dateOrder' | 'decimalMark' | 'mtCO2e' | 'yearStart'>;

const MEMO_SIZE = 50_000;
/** The activity file's decimals hold 16 digits before the point. */
const TOO_LARGE = 1e16;

export const quoted = (text: string): string =>
  `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;

/** Dates and units repeat on row after row, and are much dearer to read than to look up. */
function memoised<Result>(
  read: (text: string) => Result,
  onFull?: () => void,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text) => {
    const known = results.get(text);
    if (known !== undefined) return known;
    if (results.size >= MEMO_SIZE) {
      results.clear();
      onFull?.();
    }
    const result = read(text);
    results.set(text, result);
    return result;
  };
}

/** Reads cells by a mapping's conventions, and notes what the file leaves in doubt. */
export class CellReader {
  readonly orders: Convention<DateOrder>;
  readonly marks: Convention<DecimalMark>;
  /** The `mtCO2e` that was met, as written. */
  ambiguousUnit: string | undefined;
  /** The first fiscal year that was met, as written. */
  fiscalYear: string | undefined;

  /** The indicators written with a % sign, whose 0.5% cannot mean a half. */
  readonly inPoints = new Set<string>();

  constructor(private readonly mapping: Conventions) {
    this.orders = new Convention(mapping.dateOrder ?? 'dmy');
    this.marks = new Convention(mapping.decimalMark ?? '.');
  }

  /** After so many different dates, one that comes again is counted as evidence again. */
  hasForgottenDates = false;

  readonly period = memoised(
    (text) => this.periodIn(text),
    () => (this.hasForgottenDates = true),
  );

  private periodIn(text: string): Period | Fault {
    const fiscal = readFiscalPeriod(text, this.mapping.yearStart ?? USUAL_YEAR_START);
    if (fiscal) this.fiscalYear ??= text;
    const period = fiscal ?? readPeriod(text, this.orders) ?? readSerialDate(text);
    if (period) return period;
    const first = this.orders.assumed === 'dmy' ? 'day' : 'month';
    return new Fault(
      anyPeriod(text)
        ? `${quoted(text)} does not put the ${first} first, as the other dates do`
        : `${quoted(text)} is not a date. Write it like 2024-03-31`,
    );
  }

  readonly unit = memoised((text): string => {
    const listed = findUnit(text)?.symbol;
    if (listed || !isAmbiguousUnit(text)) return listed ?? text;
    this.ambiguousUnit ??= text;
    return this.mapping.mtCO2e ?? text;
  });

  /** An indicator's cell, apart from the unit that it may carry: `Gas (kWh)`. */
  readonly indicator = memoised(takeBracketedUnit);

  readonly segment = memoised(guessSegment);

  /** The scope in a name such as `Scope 1 emissions`, unless it names several. */
  readonly scope = memoised((name): string => {
    const several = /scopes? ?\d ?([-–+&,/]|and|to) ?\d\b|scope ?\d.*scope ?\d/i.test(name);
    return several ? '' : (/\bscope ?([123])\b/i.exec(name)?.[1] ?? '');
  });

  /** For each column, its labels as written and in lower case, with their first spellings. */
  private readonly spellings: Map<string, string>[] = [];

  /** A label as its column first spelt it, so that `york` is York. */
  label(at: number, text: string): string {
    if (!text) return text;
    const known = (this.spellings[at] ??= new Map<string, string>());
    const met = known.get(text);
    if (met !== undefined) return met;
    const lower = text.toLowerCase();
    // Our CSV downloads put an apostrophe before what a spreadsheet would run.
    const first = known.get(lower) ?? text.replace(/^'(?=[=+\-@])/, '');
    if (known.size < MEMO_SIZE) known.set(text, first).set(lower, first);
    return first;
  }

  /** As the activity file wants it, such as `kgCO2e/kWh`, with the unit that it is per. */
  readonly factorUnit = memoised((text): { symbol: string; per?: string } | Fault => {
    const [top = '', ...rest] = text.split(/\s*\/\s*|\s+per\s+/i);
    const emitted = [this.unit(top), `${this.unit(top)}CO2e`].find(
      (symbol) => unitOf(symbol).kind === 'emissions' || isAmbiguousUnit(symbol),
    );
    if (!emitted || rest.length > 1) {
      return new Fault(`${quoted(text)} is not a unit of emissions, such as kgCO2e/kWh`);
    }
    const per = rest[0] ? this.unit(rest[0]) : undefined;
    return { symbol: per ? `${emitted}/${per}` : emitted, per };
  });

  scaled(quantity: Quantity, scale: number): Quantity | Fault {
    const value = new Big(quantity.value).times(scale);
    if (value.abs().lt(TOO_LARGE)) return { ...quantity, value: value.toFixed() };
    return new Fault(`${quoted(quantity.value)} is too large`);
  }

  quantity(cell: Cell): Quantity | Fault {
    const quantity = readQuantity(cell, this.marks);
    if (quantity && Math.abs(Number(quantity.value)) < TOO_LARGE) return quantity;
    const text = quoted(textOf(cell));
    if (quantity) return new Fault(`${text} is too large`);
    const mark = this.marks.assumed === '.' ? 'point' : 'comma';
    return new Fault(
      anyQuantity(cell)
        ? `${text} does not use a decimal ${mark}, as the other numbers do`
        : `${text} is not a number`,
    );
  }
}
