import { formatDate, formatRange } from 'tessera-esg/registry';
import {
  ALIKE_SHEETS,
  DATE_ORDERS,
  YEAR_STARTS,
  type DateOrder,
  type Mapping,
  type Question,
} from '../../../../contract/data-set-mapping';
import { listed } from '../../../../contract/listed';
import { Convention } from '../read/convention';
import { readFiscalPeriod, USUAL_YEAR_START } from '../read/fiscal-years';
import { anyPeriod, readPeriod } from '../read/periods';
import type { Table } from '../read/table';
import type { CellReader } from './cell-reader';
import { lacksDates } from './row-period';

interface Evidence {
  table: Table;
  mapping: Mapping;
  reader: CellReader;
  /** The rows above the headings, the sheet's name and the file's. */
  titles: string[];
  /** The sheets that could be read together. */
  alike: string[];
}

function sheetQuestion({ table, mapping, alike }: Evidence): Question | undefined {
  if (mapping.sheet || table.sheets.length < 2) return undefined;
  return {
    key: 'sheet',
    text: `Several sheets hold figures (${listed(table.sheets)}). Which should be read?`,
    choices: [
      ...(alike.length > 0 ? [{ value: ALIKE_SHEETS, label: `${listed(alike)} together` }] : []),
      ...table.sheets.map((value) => ({ value, label: value })),
    ],
  };
}

function dateOrderQuestion({ mapping, reader: { orders } }: Evidence): Question | undefined {
  const example = orders.ambiguous;
  if (mapping.dateOrder || !example || (orders.evident && !orders.contradicted)) return undefined;
  const choices = DATE_ORDERS.map((value) => {
    const date = readPeriod(example, new Convention<DateOrder>(value))?.date;
    return { value, label: date ? formatDate(date, 'd MMMM yyyy') : value };
  });
  const text = `Is the date ${example} ${choices.map(({ label }) => label).join(' or ')}?`;
  return { key: 'dateOrder', text, choices };
}

function decimalQuestion({ table, mapping, reader: { marks } }: Evidence): Question | undefined {
  const example = marks.ambiguous;
  // One mistyped 12,5 must not turn 1,234 into a decimal. And semicolons come from the countries
  // that write 1.234 for a thousand and more.
  const doubtful =
    marks.evident === ','
      ? marks.contradicted || table.separator === ','
      : !marks.evident && table.separator === ';';
  if (mapping.decimalMark || !example || !doubtful) return undefined;
  const [decimal, thousands] = example.includes(',') ? [',', '.'] : ['.', ','];
  return {
    key: 'decimalMark',
    text: `In ${example}, does the "${decimal}" mark decimals or thousands?`,
    choices: [
      { value: decimal, label: 'Decimals' },
      { value: thousands, label: `Thousands: ${example.replace(/[.,]/, '')}` },
    ],
  };
}

function unitQuestion({ mapping, reader }: Evidence): Question | undefined {
  if (mapping.mtCO2e || !reader.ambiguousUnit) return undefined;
  return {
    key: 'mtCO2e',
    text: `Does ${reader.ambiguousUnit} mean metric tonnes or millions of tonnes?`,
    choices: [
      { value: 'tCO2e', label: 'Metric tonnes' },
      { value: 'MtCO2e', label: 'Millions of tonnes' },
    ],
  };
}

function yearStartQuestion({ mapping, reader }: Evidence): Question | undefined {
  if (mapping.yearStart || !reader.fiscalYear) return undefined;
  const year = reader.fiscalYear.replace(/^FY(?=\d{4}[-/])/, '');
  const starts = /\d[-/–]\d/.test(year) ? YEAR_STARTS : ['01-01', ...YEAR_STARTS];
  return {
    key: 'yearStart',
    text: `On which day does a year such as ${year} start?`,
    choices: starts.map((value) => ({ value, label: formatDate(`2024-${value}`, 'd MMMM') })),
  };
}

/** The periods that a file's titles and name mention, in their order. */
export function periodsMentioned(titles: string[]): Question['choices'] {
  const mentioned = titles
    .join(' ')
    .match(/([a-z]{3,9} |q[1-4] )?(?<!\d)20\d\d([-/]\d\d)?(?!\d)/gi);
  const candidates = (mentioned ?? []).flatMap((text) => [text, ...(text.match(/\d{4}/) ?? [])]);
  // The word before `2017-06` may be no month. These come last, as a choice is remembered by place.
  const bare = (mentioned ?? []).flatMap((text) => text.match(/\d{4}[-/]\d\d/) ?? []);
  return [...new Set([...candidates, ...bare])].flatMap((value) => {
    const period = anyPeriod(value);
    if (!period?.end) return [];
    const fiscal = readFiscalPeriod(value, USUAL_YEAR_START);
    return [{ value, label: fiscal ? value : formatRange([period.date, period.end]) }];
  });
}

function periodQuestion({ mapping, titles }: Evidence): Question | undefined {
  if (mapping.period || !lacksDates(mapping)) return undefined;
  const text = mapping.firstMonth
    ? 'The months run on past December. In which year do they start?'
    : 'The file does not date its figures. Which year or month do they cover?';
  return { key: 'period', text, choices: periodsMentioned(titles) };
}

/** What the file cannot settle by itself, and so is never guessed. */
export function openQuestions(evidence: Evidence): Question[] {
  return [
    sheetQuestion,
    periodQuestion,
    yearStartQuestion,
    dateOrderQuestion,
    decimalQuestion,
    unitQuestion,
  ].flatMap((ask) => ask(evidence) ?? []);
}
