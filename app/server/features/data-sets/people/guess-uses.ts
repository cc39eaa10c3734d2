import { SHARED_USES, type PersonUse } from '../../../../contract/people-data';
import type { Profile } from '../guess/profile';

const WORKER = '(employee|emp|staff|worker|person(nel)?|payroll|colleague|assignment)';
const NUMBERED = '(id|no|num|number|ref|reference|code|#)';
const WORKER_ID = new RegExp(`^${WORKER} ?${NUMBERED}$`);
const NAME = new RegExp(
  `^((${WORKER}|full|first|last|given|family|middle|preferred) ?)*name$|^(sur|fore)names?$`,
);
const GENDER = /^(m|f|(fe)?male|(wo)?m[ae]n)$/i;

type Test = (column: Profile) => boolean;

const anything: Test = () => true;
const figures: Test = ({ kind }) => kind === 'number' || kind === 'empty';
/** Numbers too, since a date can lose its format in Excel. */
const dates: Test = ({ kind }) => kind === 'date' || kind === 'number' || kind === 'empty';
const words: Test = ({ kind }) => kind === 'text';
const genders: Test = ({ texts }) => texts.length === 0 || texts.some((text) => GENDER.test(text));
export const singlesOut = (distinct: number, people: number): boolean =>
  people >= 20 && distinct > people * 0.8;
const groups: Test = ({ distinct, texts }) => !singlesOut(distinct, texts.length);

/** The first that fits a column's heading and its cells. */
const USES: [PersonUse, RegExp, Test][] = [
  ['unused', /\b(manager|supervisor|reports to|kin|reason|previous|home|e ?mail)\b/, anything],
  ['id', WORKER_ID, anything],
  ['id', new RegExp(`^${NUMBERED}$`), anything],
  ['name', NAME, anything],
  ['name', new RegExp(`^${WORKER}$`), anything],
  ['gender', /\b(gender|sex)\b|^m f$/, genders],
  ['birthDate', /\b(birth ?(date|day)?|dob|d o b|born)\b|^age( years)?$/, dates],
  ['start', /\b(start(ed)?|hired?|join(ed|ing)?|commence\w*|doj)\b(?!.*(salary|pay|time))/, dates],
  [
    'leaving',
    /\b(leaving|leaver|left|terminat\w+|exit|end(ed)?)\b(?<!(probation|period|month|year) end)|\b(leave|term) date|\blast (working )?day/,
    dates,
  ],
  ['snapshot', /\b(snapshot|as (at|of)|extract|report(ing)? (date|month|period))\b/, dates],
  ['snapshot', /^(date|month|year|period|(month|period|year) end)$/, dates],
  ['status', new RegExp(`^((${WORKER}|employment) )?status$|^(is )?active$`), groups],
  ['bonus', /\bbonus(es)?\b(?!.*\b(percent|pct|eligib|target))/, figures],
  ['hourlyPay', /\bhourly\b|\b(pay|rate|wage) (per )?(hour|hr)\b/, figures],
  ['fullTimeSalary', /^(?=.*\b(fte|full time)\b).*\b(salary|pay)\b/, figures],
  [
    'salary',
    /\bsalary\b(?! (band|grade))|\b(annual|basic|base|gross) pay\b|^(pay|wages?)$/,
    figures,
  ],
  ['fte', /\b[fw]te\b|full time equivalent/, figures],
  [
    'hours',
    /^((contract(ed|ual)?|weekly|working|standard|normal) )*(hours|hrs)( (per )?(week|wk))?$/,
    figures,
  ],
  ['ethnicity', /\b(ethnic\w*|race)\b/, words],
  ['company', /^(company|employer|(legal )?entity|organi[sz]ation)( name)?$/, groups],
  [
    'department',
    /^(department|dept|division|directorate|function|team|business unit)( name)?$/,
    groups,
  ],
  ['location', /^((work|office) )?(location|site|office|workplace|branch|depot)( name)?$/, groups],
  ['grade', /^((job|pay|salary) )?(grade|band|level)$|^seniority$/, groups],
];

export function guessUses(columns: Profile[]): PersonUse[] {
  const taken = new Set<PersonUse>();
  return columns.map((column) => {
    const [use] = USES.find(([, name, fits]) => name.test(column.words) && fits(column)) ?? [];
    if (!use || (taken.has(use) && !SHARED_USES.includes(use))) return 'unused';
    taken.add(use);
    return use;
  });
}

/** Headings that only a table of groups has. */
const OF_GROUPS =
  /\b(head ?count|count|number of (employees|staff|people|posts)|mean|median|average|avg|gap)\b|^(total )?(employees|people|posts)$/;
const PRIVATE: PersonUse[] = ['salary', 'fullTimeSalary', 'hourlyPay', 'birthDate'];
const OF_STAFF: PersonUse[] = ['gender', 'ethnicity', 'start', 'leaving', 'fte'];

/** Whether each row is a person. A log of someone's trips or courses is not. */
export function looksLikePeople(columns: Profile[], uses: PersonUse[]): boolean {
  const having = (...wanted: PersonUse[]): Profile[] =>
    columns.filter(({ kind }, at) => kind !== 'empty' && wanted.includes(uses[at] ?? 'unused'));
  const keys = having('id', 'name');
  const isGendered = having('gender', 'ethnicity').length > 0;
  const ofWorkers = keys.some(({ words: heading }) => !/^(name|id|no|ref|code|#)$/.test(heading));
  const named =
    ofWorkers && keys.some(({ words: heading }) => !new RegExp(`^${NUMBERED}$`).test(heading));
  if (!named && columns.some(({ words: heading }) => OF_GROUPS.test(heading))) return false;

  const isPaid = having('salary', 'fullTimeSalary').length > 0;
  if (having(...PRIVATE).length > 0 && (named || isGendered || (isPaid && keys.length > 0))) {
    return true;
  }
  const traits = having(...OF_STAFF).length;
  const measuresMore = having('unused').some(({ kind }) => kind === 'number');
  const isUnique = keys.some(({ distinct, texts }) => distinct >= texts.length * 0.8);
  return isUnique && (named || isGendered) && traits >= (measuresMore ? 3 : 1);
}
