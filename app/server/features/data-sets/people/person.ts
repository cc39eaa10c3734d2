import type { PersonColumn, PersonUse } from '../../../../contract/people-data';
import { Fault, type CellReader } from '../convert/cell-reader';
import type { Problem } from '../convert/row-context';
import { isMissing } from '../read/numbers';
import { textOf, type Cell } from '../read/table';

/** What the totals need of one row. It holds no name and no id. */
export interface Person {
  gender: 'female' | 'male' | 'Other' | '';
  company: string;
  department: string;
  location: string;
  grade: string;
  ethnicity: string;
  snapshot?: string;
  start?: string;
  leaving?: string;
  /** By the status column. */
  hasLeft: boolean;
  born?: string;
  age?: number;
  fte?: number;
  hours?: number;
  salary?: number;
  fullTimeSalary?: number;
  hourlyPay?: number;
  bonus?: number;
}

const UNDECLARED = /^(prefer|declin|refus|undisclosed|undeclared|unspecified|not |u$)/i;
const LEFT = /^(left|leaver|terminated|inactive|former|resigned|retired|dismissed|no|n|false)$/i;
/** HR systems end a running contract on a day that never comes. */
const OPEN_ENDED = /\b(9999|4712|2999|2958465)\b|^(current|present|active|ongoing)$/i;
const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;

function genderOf(text: string): Person['gender'] {
  if (/^(f|w|female|wom[ae]n)$/i.test(text)) return 'female';
  if (/^(m|male|m[ae]n)$/i.test(text)) return 'male';
  // Someone's own words could tell who they are.
  return text === '' || UNDECLARED.test(text) ? '' : 'Other';
}

/** Reads one row. No problem quotes its cell, which may be private. */
export function personReader(
  columns: PersonColumn[],
  reader: CellReader,
): (cells: Cell[]) => { person: Person; id: string; problems: Problem[] } {
  const positions = new Map(columns.map(({ use }, at) => [use, at]));
  return (cells) => {
    const problems: Problem[] = [];
    const at = (use: PersonUse): number => positions.get(use) ?? -1;
    const text = (use: PersonUse): string => {
      const written = textOf(cells[at(use)]);
      return isMissing(written) ? '' : written;
    };
    const label = (use: PersonUse): string => reader.label(at(use), text(use));
    const reject = (use: PersonUse, fault: string): undefined => {
      const column = columns[at(use)]?.heading ?? '';
      problems.push({ column, reason: `${column} ${fault}` });
    };
    const day = (use: PersonUse, edge: 'date' | 'end' = 'date'): string | undefined => {
      const written = text(use);
      if (!written || OPEN_ENDED.test(written)) return undefined;
      // Births go back further than the serial dates that other files have.
      if (/^\d{5}$/.test(written)) {
        return new Date(EXCEL_EPOCH + Number(written) * DAY_MS).toISOString().slice(0, 10);
      }
      const period = reader.period(written);
      if (!(period instanceof Fault)) return period[edge] ?? period.date;
      return reject(use, 'is not a date written as the others are. Write it like 2024-03-31');
    };
    const amount = (use: PersonUse, most = Infinity): number | undefined => {
      if (!text(use)) return undefined;
      const quantity = reader.quantity(cells[at(use)] ?? '');
      if (quantity instanceof Fault)
        return reject(use, 'is not a number written as the others are');
      const value = Number(quantity.value);
      if (value < 0) return reject(use, 'is negative');
      return value > most ? reject(use, `is more than ${most}`) : value;
    };

    const isAge = /^\d{1,3}(\.\d+)?$/.test(text('birthDate'));
    const fte = amount('fte', 150);
    const person: Person = {
      gender: genderOf(text('gender')),
      company: label('company'),
      department: label('department'),
      location: label('location'),
      grade: label('grade'),
      ethnicity: UNDECLARED.test(text('ethnicity')) ? '' : label('ethnicity'),
      snapshot: day('snapshot', 'end'),
      start: day('start'),
      leaving: day('leaving', 'end'),
      hasLeft: LEFT.test(text('status')),
      born: isAge ? undefined : day('birthDate'),
      age: isAge ? amount('birthDate', 120) : undefined,
      // 80 can only mean 80%.
      fte: fte !== undefined && fte > 2 ? fte / 100 : fte,
      hours: amount('hours', 100),
      salary: amount('salary'),
      fullTimeSalary: amount('fullTimeSalary'),
      hourlyPay: amount('hourlyPay'),
      bonus: amount('bonus'),
    };
    if (person.start && person.leaving && person.leaving < person.start) {
      reject('leaving', 'is before the start date');
    }
    return { person, id: text('id').toLowerCase(), problems };
  };
}

/** The leaving date is the last day of employment. */
export function isEmployed({ start, leaving, hasLeft }: Person, day: string): boolean {
  return (start ?? day) <= day && (leaving ? leaving >= day : !hasLeft);
}

export function ageOn({ born, age }: Person, day: string): number | undefined {
  if (!born) return age && Math.floor(age);
  const years = Number(day.slice(0, 4)) - Number(born.slice(0, 4));
  const whole = years - Number(day.slice(5) < born.slice(5));
  // A year written 65 was read as 2065.
  return whole < 0 ? whole + 100 : whole;
}
