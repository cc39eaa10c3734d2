import { writeFile } from 'node:fs/promises';
import { parse } from 'node:path';
import type { ColumnMapping, Mapping } from '../../../../contract/data-set-mapping';
import {
  peopleMessages as messages,
  USUAL_MONTHS,
  type PersonColumn,
} from '../../../../contract/people-data';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import { Refusal } from '../../../platform/errors';
import { openQuestions } from '../convert/questions';
import { checkMapping } from '../guess/check-mapping';
import { workFiles, type ReadInput, type ReadOutput } from '../read-task';
import type { Table } from '../read/table';
import { aggregate } from './aggregate';
import { singlesOut } from './guess-uses';
import { guessFullWeek, salariesAreFullTime } from './hours';
import type { Person } from './person';
import { conventionQuestions, lastDayOf, snapshotQuestion, statedSnapshot } from './questions';
import { recognise } from './recognise';
import { readRoster, type Roster } from './roster';
import { totalsTable } from './totals-table';

const LABELS = ['company', 'department', 'location', 'grade'] as const;

function checkLabels(columns: PersonColumn[], people: Person[]): void {
  for (const label of LABELS) {
    const column = columns.find(({ use }) => use === label);
    if (column && singlesOut(new Set(people.map((one) => one[label])).size, people.length)) {
      throw new Refusal(messages.singlesOut(column.heading));
    }
  }
}

function asOrdinary({ heading, use }: PersonColumn): ColumnMapping {
  if (use === 'id' || use === 'name') return { heading, role: 'identifier' };
  return { heading, role: use === 'unused' ? 'ignored' : 'label' };
}

/** Row numbers and reasons only: the rows themselves are private. */
function rejectedCsv({ rejectedRows }: Roster): string {
  const lines = rejectedRows.map(({ row, problems }) =>
    csvLine([row, problems.map(({ reason }) => reason).join('; ')]),
  );
  return BYTE_ORDER_MARK + csvLine(['Rejected row', 'Rejected because']) + lines.join('');
}

/**
 * Reads a table with one row for each person, and resolves to undefined for any other.
 * `readTable` is the ordinary pipeline, which is shown the totals and never the people.
 */
export async function readPeople(
  table: Table,
  input: ReadInput,
  readTable: (table: Table, input: ReadInput) => Promise<ReadOutput>,
): Promise<ReadOutput | undefined> {
  const { hints, listed } = input;
  const extract = await recognise(table, hints);
  if (!extract) return undefined;
  checkMapping({ period: hints.period });
  const layout = { ...hints, ...extract.header };
  let { columns } = extract;
  let roster = await readRoster(table, columns, layout);
  const fullWeek = hints.people?.fullTimeHours ?? guessFullWeek(roster.people);
  const salary = columns.find(({ use }) => use === 'salary');
  const isOpen =
    !columns.some(({ use }) => use === 'fullTimeSalary') &&
    !hints.people?.columns?.some(({ use }) => use === 'salary') &&
    !/actual|pro.?rat|gross|paid/i.test(salary?.heading ?? '');
  if (isOpen && salariesAreFullTime(roster.people, fullWeek)) {
    columns = columns.map((one) => (one === salary ? { ...one, use: 'fullTimeSalary' } : one));
    roster = await readRoster(table, columns, layout);
  }
  const { people, reader, rejectedRows, leftOutRows } = roster;
  checkLabels(columns, people);

  const titles = [...extract.titles, parse(input.fileName).name.replaceAll('_', ' ')];
  const period = hints.period ?? statedSnapshot(extract.titles);
  const snapshot = lastDayOf(period ?? '') ?? people.findLast((one) => one.snapshot)?.snapshot;
  const months = hints.people?.months ?? USUAL_MONTHS;
  const uses = columns.map(({ use }) => use);
  // With no date there are no figures yet, only the question.
  const { figures, notes } = snapshot
    ? aggregate(people, { uses, snapshot, months, fullWeek })
    : { figures: [], notes: [] };
  const { reading, names } = await readTable(totalsTable(figures), { ...input, hints: {} });
  await writeFile(workFiles(input.folder).rejected, rejectedCsv(roster));

  const mapping: Mapping = {
    ...layout,
    period,
    columns: columns.map(asOrdinary),
    people: { on: true, columns, months, fullTimeHours: fullWeek },
  };
  const questions = [
    ...openQuestions({ table, mapping, reader, titles, alike: [] }).filter(
      ({ key }) => key === 'sheet',
    ),
    ...(snapshot ? [] : [snapshotQuestion(titles)]),
    ...conventionQuestions(table, reader, hints),
  ];
  return {
    names,
    reading: {
      ...reading,
      template: false,
      sheet: table.sheet ?? null,
      sheets: table.sheets,
      mapping,
      examples: columns.map(() => []),
      questions,
      doubts: notes,
      accepted: people.length,
      rejected: rejectedRows.length,
      rejectedRows: rejectedRows.slice(0, listed),
      leftOut: leftOutRows.length,
      leftOutRows: leftOutRows.slice(0, listed),
      withoutValues: 0,
      missingValues: 0,
    },
  };
}
