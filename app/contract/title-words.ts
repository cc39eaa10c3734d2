import {
  ALL_TIME,
  formatRange,
  QUICK_RANGES,
  type Filter,
  type Grouping,
  type RangeChoice,
} from 'tessera-esg/registry';
import { listed } from './listed';

// The parts of an automatic title that say which records a chart is of.

const LONGEST_LIST = 36;
const GENDERS = new Map([
  ['female', 'women'],
  ['male', 'men'],
]);
const QUICK_WORDS: Record<(typeof QUICK_RANGES)[number], string> = {
  '1m': 'past month',
  '3m': 'past 3 months',
  '6m': 'past 6 months',
  '1y': 'past 12 months',
  ytd: 'year to date',
};

/** For the middle of a sentence. Abbreviations keep their capitals. */
export function lowered(title: string): string {
  return title.replace(/\b\p{Lu}\p{Ll}+\b/gu, (word) => word.toLowerCase());
}

/** Such as "at Leeds" or "without Finance", for the filters that names can tell. */
export function filterWords(filters: Filter[] = []): string[] {
  return filters.flatMap((filter) => {
    if (!('member' in filter) || filter.member.endsWith('.dataSet')) return [];
    const { member, operator, values = [] } = filter;
    const names = values.filter((value) => value !== null);
    if (names.length === 0 || names.length < values.length) return [];
    const all = listed(
      names.map((name) => GENDERS.get(name) ?? name),
      Infinity,
    );
    const brief =
      names.length > 1 && all.length > LONGEST_LIST
        ? `${names[0]} and ${names.length - 1} more`
        : all;
    const text = (member.endsWith('.scope') ? 'scope ' : '') + brief;
    if (operator === 'notEquals') return `without ${text}`;
    if (operator !== 'equals') return [];
    return `${member.endsWith('.location') ? 'at' : 'for'} ${text}`;
  });
}

export function topWords(grouping: Grouping): string[] {
  if (typeof grouping === 'string') return [];
  return [`${grouping.smallest ? 'lowest' : 'top'} ${grouping.top}`];
}

export function rangeWords(range: RangeChoice): string {
  if (typeof range !== 'string') return formatRange(range);
  const quick = QUICK_RANGES.find((name) => name === range);
  return quick ? QUICK_WORDS[quick] : (range || ALL_TIME).toLowerCase();
}
