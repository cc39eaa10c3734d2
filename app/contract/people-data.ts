import { array, boolean, number, object, string, type InferType } from 'yup';

/** No pay figure comes from fewer men or women than this, and no smaller ethnic group is named. */
export const SMALLEST_GROUP = 5;
export const USUAL_MONTHS = 12;

export const PERSON_USES = [
  'id',
  'name',
  'gender',
  'start',
  'leaving',
  'status',
  'fte',
  'hours',
  'salary',
  'fullTimeSalary',
  'hourlyPay',
  'bonus',
  'birthDate',
  'ethnicity',
  'company',
  'department',
  'location',
  'grade',
  'snapshot',
  'unused',
] as const;
export type PersonUse = (typeof PERSON_USES)[number];

/** Any other use belongs to one column. */
export const SHARED_USES: readonly PersonUse[] = ['name', 'unused'];

const personColumn = object({
  heading: string().required(),
  use: string().oneOf(PERSON_USES).required(),
});
export type PersonColumn = InferType<typeof personColumn>;

/** How to read a file with one row for each person. The mapping's `period` is its snapshot date. */
export const peopleSchema = object({
  on: boolean().required(),
  columns: array(personColumn.required()).max(2000).optional(),
  /** How many months of joiners and leavers the file holds. */
  months: number().integer().min(1).max(60).optional(),
  /** The weekly hours of one FTE. */
  fullTimeHours: number().min(1).max(80).optional(),
});
export type PeopleHints = InferType<typeof peopleSchema>;

export const peopleMessages = {
  originalNeedsPermission:
    'This file may hold people’s names and pay. Opening it needs the permission manage_people_data.',
  columnsNeedPermission:
    'This file holds people’s details. Only whoever uploaded it, or has the permission manage_people_data, can change how it is read.',
  noSuchColumn: (heading: string): string => `The file has no column headed "${heading}".`,
  usedTwice: (first: string, second: string): string =>
    `"${first}" and "${second}" have the same use. Choose one.`,
  singlesOut: (heading: string): string =>
    `"${heading}" is different for nearly every person, so grouping by it would single them out. Give it another use.`,
  snapshot:
    'The file does not say when it was taken. On which day were these people counted? A month or year means its last day.',
  dateOrder: 'Would this file write 3 April 2024 as 03/04/2024 or as 04/03/2024?',
  decimalMark: 'Would this file write one and a half as 1.5 or as 1,5?',
  tooFewForGap: (what: string): string =>
    `There is no ${what}: it needs at least ${SMALLEST_GROUP} women and ${SMALLEST_GROUP} men with a figure, so that nobody’s pay can be worked out.`,
  tooFewForQuarters: `There are no pay quarters: each needs at least ${SMALLEST_GROUP} people.`,
  outsideGap: (count: number): string =>
    `The pay gap leaves out ${count === 1 ? '1 person' : `${count} people`} with no pay, or not recorded as a woman or a man.`,
  noHours:
    'The file gives no hours or FTE, so the pay gap compares salaries as if everyone worked the same hours.',
  withoutHours: (count: number): string =>
    `${count === 1 ? '1 person has' : `${count} people have`} no hours or FTE, and will count as full time.`,
  noLeavers:
    'The file lists no leavers, so there is no turnover, and no headcount for earlier months.',
  undatedLeavers: (count: number): string =>
    `${count === 1 ? '1 person has' : `${count} people have`} left with no leaving date, and will not be counted at all.`,
};
