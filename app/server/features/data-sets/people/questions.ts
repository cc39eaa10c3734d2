import { formatDate } from 'tessera-esg/registry';
import type { MappingHints, Question } from '../../../../contract/data-set-mapping';
import { peopleMessages as messages } from '../../../../contract/people-data';
import type { CellReader } from '../convert/cell-reader';
import { anyPeriod } from '../read/periods';
import type { Table } from '../read/table';

const DAY_OR_MONTH =
  /(?<!\d)(\d{4}-\d\d(-\d\d)?|(\d\d?(st|nd|rd|th)? )?[a-z]{3,9} \d{4}|\d\d?[./]\d\d?[./]\d{4})(?!\d)/gi;

export function lastDayOf(text: string): string | undefined {
  const period = anyPeriod(text);
  return period?.end ?? period?.date;
}

/** The days that the file's titles and name speak of. */
export function daysMentioned(titles: string[]): string[] {
  const written = titles.join('\n').match(DAY_OR_MONTH) ?? [];
  return [...new Set(written.flatMap((text) => lastDayOf(text) ?? []))];
}

/** From a title such as `Staff as at 31 March 2025`. With slashes, it could be read two ways. */
export function statedSnapshot(titles: string[]): string | undefined {
  const rest = /\b(as (at|of|on)|snapshot( date)?)\b([^/\n]*)$/im.exec(titles.join('\n'))?.[4];
  return daysMentioned([rest ?? ''])[0];
}

export function snapshotQuestion(titles: string[]): Question {
  const choices = daysMentioned(titles).map((value) => ({
    value,
    label: formatDate(value, 'd MMMM yyyy'),
  }));
  return { key: 'period', text: messages.snapshot, choices };
}

/** As for any file, but with made-up examples: a real one could be someone's birthday or pay. */
export function conventionQuestions(
  { separator }: Table,
  { orders, marks }: CellReader,
  hints: MappingHints,
): Question[] {
  const questions: Question[] = [];
  if (!hints.dateOrder && orders.ambiguous && (!orders.evident || orders.contradicted)) {
    const choices = [
      { value: 'dmy', label: '03/04/2024' },
      { value: 'mdy', label: '04/03/2024' },
    ];
    questions.push({ key: 'dateOrder', text: messages.dateOrder, choices });
  }
  const isDoubtful = marks.contradicted || (!marks.evident && separator === ';');
  if (!hints.decimalMark && marks.ambiguous && isDoubtful) {
    const choices = [
      { value: '.', label: '1.5' },
      { value: ',', label: '1,5' },
    ];
    questions.push({ key: 'decimalMark', text: messages.decimalMark, choices });
  }
  return questions;
}
