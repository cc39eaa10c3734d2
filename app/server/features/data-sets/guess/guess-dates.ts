import type { Field } from '../../../../contract/data-set-mapping';
import { spansTwoYears } from '../read/fiscal-years';
import { anyPeriod, readSerialDate } from '../read/periods';
import type { Profile } from './profile';

/** About the file or its system, not about what was measured. */
export const HOUSEKEEPING =
  /^(alert|warning|data quality|rejected (row|because))\b|\b(modified|updated|created|downloaded|exported|submitted|submission|generation date|generated (on|at)|date generated|e ?mail|phone|telephone|url|latitude|longitude)\b/;

const END = /\b(end|ending|ended|to|until)\b/;
const most = ({ texts }: Profile, test: (text: string) => unknown): boolean =>
  texts.filter(test).length > texts.length / 2;
const between = (low: number, high: number) => (text: string) =>
  /^\d+$/.test(text) && Number(text) >= low && Number(text) <= high;

/** 2010-11 followed by 2011-12 are financial years, not November and December. */
function holdsFinancialYears({ texts, distinct, words }: Profile): boolean {
  const sure =
    distinct > 1 || /\b(year|fy)\b/.test(words) || !/[-/](0|1[0-2]$)/.test(`${texts[0]}`);
  const years = texts.filter((text) => spansTwoYears(text) || /^fy ?'?\d{2,4}$/i.test(text));
  return sure && years.length > texts.length * 0.8;
}

/** Numbers are dates only under a heading that says so. */
export function holdsDates(profile: Profile): boolean {
  if (profile.kind === 'empty' || holdsFinancialYears(profile)) return false;
  // Dates that cannot be read are rejected one by one, which says more than "no dates".
  if (/^(date|datetime|timestamp)$/.test(profile.words)) return profile.kind !== 'partOfYear';
  if (profile.kind !== 'number') return profile.kind === 'date';
  const named = /\b(date|datetime|timestamp)\b|^(period|month|day)( (start|end|ending))?$/;
  return (
    named.test(profile.words) && most(profile, (text) => anyPeriod(text) ?? readSerialDate(text))
  );
}

function soleDateField({ words }: Profile): Field {
  if (!END.test(words)) return 'date';
  if (/\b(year|fy)\b/.test(words)) return 'year_ending';
  if (/\bmonth\b/.test(words)) return 'month_ending';
  return /\bweek\b/.test(words) ? 'week_ending' : 'date';
}

function rank({ words, texts }: Profile, rows: number): number {
  const aside = HOUSEKEEPING.test(words) || /\b(due|birth|dob|built|expiry|opened)\b/.test(words);
  const starts = /\b(start|from|begin|beginning)\b/.test(words);
  const named = /^(date|datetime|timestamp)$|\b(period|month|year|reading)\b/.test(words);
  const sparse = texts.length < rows / 2;
  return (
    Number(starts) * 3 +
    Number(named) * 2 -
    Number(END.test(words)) -
    Number(aside) * 9 -
    Number(sparse) * 5
  );
}

/** The columns that date a row, and what each of them gives. */
export function guessDates(profiles: Profile[], rows: number): Map<Profile, Field> {
  const fields = new Map<Profile, Field>();
  const take = (field: Field, test: (profile: Profile) => boolean): boolean => {
    const found = profiles.find((each) => each.kind !== 'empty' && !fields.has(each) && test(each));
    if (found) fields.set(found, field);
    return found !== undefined;
  };
  const isYear = (each: Profile): boolean =>
    /^((reporting|calendar|data) )?(year|yr)$/.test(each.words) && most(each, between(1900, 2100));

  const [best] = profiles.filter(holdsDates).sort((a, b) => rank(b, rows) - rank(a, rows));
  if (
    best &&
    (rank(best, rows) > -5 || !profiles.some((each) => isYear(each) || holdsFinancialYears(each)))
  ) {
    const field = soleDateField(best);
    fields.set(best, field);
    if (field === 'date') take('end_date', (each) => holdsDates(each) && END.test(each.words));
  } else {
    if (!take('fiscal_year', holdsFinancialYears)) take('year', isYear);
    take(
      'quarter',
      (each) => /^(quarter|qtr)$/.test(each.words) && most(each, (text) => /^q?[1-4]$/i.test(text)),
    );
    const monthly = take(
      'month',
      (each) =>
        each.kind === 'partOfYear' || (each.words === 'month' && most(each, between(1, 12))),
    );
    if (monthly) take('day', (each) => each.words === 'day' && most(each, between(1, 31)));
  }
  take('time', ({ kind, words }) => kind === 'time' && /\b(time|start|hour)\b/.test(words));
  return fields;
}
