import { findUnit, formatDate, isAmbiguousUnit, unitOf } from 'tessera-esg/registry';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import type { DateOrder, DecimalMark } from '../../../../contract/data-set-mapping';
import {
  sourceMessages,
  type DataMeta,
  type TypedField,
  type TypedProblem,
  type TypedRow,
} from '../../../../contract/data-set-sources';
import { guessSegment } from '../guess/guess-segment';
import { Convention } from '../read/convention';
import { readQuantity, readYesNo } from '../read/numbers';
import { readPeriod } from '../read/periods';
import { textOf } from '../read/table';
import type { TemplateRow } from './sheet';

type Reject = (field: TypedField, reason: string) => TemplateRow;
type Known = DataMeta['indicators'][number] | undefined;
type Choices = Pick<DataMeta, 'indicators' | 'places' | 'restrictedBy'>;

const messages = sourceMessages.typed;
/** The activity file's decimals hold 16 digits before the point. */
const TOO_LARGE = 1e16;

const isSpelt = (name: string, text: string): boolean => name.toLowerCase() === text.toLowerCase();

function periodCells(text: string, reject: Reject): TemplateRow {
  if (!text) return reject('period', messages.noPeriod);
  const [first, second] = (['dmy', 'mdy'] as const).map((order) =>
    readPeriod(text, new Convention<DateOrder>(order)),
  );
  if (first && second && first.date !== second.date) {
    const spelt = (date: string): string => formatDate(date, 'd MMM yyyy');
    return reject('period', messages.twoWays(spelt(first.date), spelt(second.date)));
  }
  const period = first ?? second;
  return period
    ? { Date: period.date, End_Date: period.end }
    : reject('period', messages.badPeriod);
}

function valueCells(value: string, unit: string, known: Known, reject: Reject): TemplateRow {
  if (!value) return reject('value', messages.noValue);
  const answer = readYesNo(value) ?? (known?.binary && /^[01]$/.test(value) ? value : undefined);
  if (answer) {
    if (known && !known.binary) return reject('value', messages.needsNumber);
    if (unit) return reject('unit', messages.answerWithUnit);
    return { Data: answer === '1' ? 'yes' : 'no', Data_Type: 'binary' };
  }
  if (known?.binary) return reject('value', messages.needsAnswer);
  const quantity = readQuantity(value, new Convention<DecimalMark>('.'));
  if (!quantity) return reject('value', messages.badValue);
  if (Math.abs(Number(quantity.value)) >= TOO_LARGE) return reject('value', messages.tooLarge);

  const stated = findUnit(unit)?.symbol;
  if (!stated && isAmbiguousUnit(unit)) return reject('unit', messages.ambiguousUnit);
  if (quantity.unit && unit && stated !== quantity.unit) {
    return reject('unit', messages.twoUnits(quantity.unit));
  }
  const symbol = quantity.unit ?? stated ?? (unit || known?.unit || '');
  if (known?.unit && unitOf(symbol).kind !== unitOf(known.unit).kind) {
    return reject('unit', messages.otherKind(known.unit));
  }
  return { Data: quantity.value, Data_Unit: symbol };
}

/** Typed rows in the template, with names spelt as the catalogue has them, and what is wrong. */
export function readTyped(
  typed: TypedRow[],
  { indicators, places, restrictedBy }: Choices,
): { rows: TemplateRow[]; problems: TypedProblem[] } {
  const problems: TypedProblem[] = [];
  const met = [...indicators];
  const rows = typed.map((row, at): TemplateRow => {
    const reject: Reject = (field, reason) => {
      problems.push({ row: at + 1, field, reason });
      return {};
    };
    const name = textOf(row.indicator);
    if (!name) reject('indicator', messages.noIndicator);
    const [Company, Department, Location] = PLACE_KINDS.map((kind) => {
      const listed = places[kind].find((place) => isSpelt(place, textOf(row[kind])));
      if (!listed && restrictedBy.includes(kind)) reject(kind, messages.outside(kind));
      return listed ?? textOf(row[kind]);
    });
    const period = periodCells(textOf(row.period), reject);
    const known = met.find((one) => isSpelt(one.name, name));
    const value = valueCells(textOf(row.value), textOf(row.unit), known, reject);
    // A new indicator's first row decides what the rows after it may hold.
    if (!known && name && value.Data) {
      met.push({ name, unit: value.Data_Unit || null, binary: value.Data_Type === 'binary' });
    }
    const Indicator = known?.name ?? name;
    const Segment = guessSegment(`${Indicator} ${value.Data_Unit ?? ''}`);
    // The sign keeps a typed 0.5% from being taken for a half.
    const sign = value.Data_Unit === '%' ? { Data: `${value.Data}%` } : {};
    return { Segment, Indicator, Company, Department, Location, ...period, ...value, ...sign };
  });
  return { rows, problems };
}
