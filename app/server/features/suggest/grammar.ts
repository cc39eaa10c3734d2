import { DATE, MOST_KEPT, OVER_TIME, type Calendar, type RangeChoice } from 'tessera-esg/registry';
import type { suggestMessages } from '../../../contract/suggest';
import { DATE_RULES } from './dates';

export type Benchmark = keyof typeof suggestMessages.benchmarks;
export type Link = keyof typeof LINKS;

/** What some words mean in any organisation. */
export type Phrase =
  | { kind: 'link'; link: Link }
  | { kind: 'dates'; range: RangeChoice; benchmark?: Benchmark }
  | { kind: 'interval'; member: string }
  | { kind: 'top'; count?: number; smallest: boolean }
  | { kind: 'benchmark'; benchmark: Benchmark };

const VS = '(?:vs|against|compared (?:to|with))';

const LINKS = {
  by: 'by|across|(?:for )?each|(?:split|broken down|grouped|breakdown) by|which',
  per: 'per|divided by',
  and: `and|plus|or|${VS}`,
  as: 'as',
  at: 'at|in|for|from|on|during|only',
  not: 'not|except|excluding|exclude|without|but|other than|apart from|outside',
  share: '(?:as )?(?:an? )?(?:share|percent|percentage|proportion|mix|split|breakdown)',
  intensity: 'intensity',
  filler:
    'an?|the|of|our|my|we|me|us|i|is|are|was|were|do|doe|did|has|have|had|show|see|give|want|please|what|' +
    'how|much|many|number of|amount|total|overall|all|use|used|usage|consumption|consumed|' +
    'chart|graph|plot|widget|data|figure|compare|with|to|over|about',
};

const INTERVALS: Record<string, string> = {
  hour: 'hour|hourly',
  day: 'day|daily',
  week: 'week|weekly',
  month: 'month|monthly',
  quarter: 'quarter|quarterly',
  year: 'year|yearly|annual|annually',
};

const BENCHMARKS: [Benchmark, string][] = [
  [
    'previousYear',
    `${VS} (?:the )?(?:same (?:period|time) )?(?:last|previous|prior) year|${VS} the year before|yoy|year (?:on|over) year`,
  ],
  ['previousPeriod', `${VS} (?:the )?(?:last|previous|prior) period`],
  ['target', `(?:${VS} (?:the |our )?)?(?:target|goal)`],
  ['refData', `(?:${VS} (?:the )?)?(?:benchmark|comparison(?: set| data)?|peer)`],
];

type Rule = [pattern: string, read: (found: string[], calendar: Calendar) => Phrase | undefined];

const top =
  (smallest: boolean): Rule[1] =>
  ([words = '']) => {
    const count = /\d+/.exec(words)?.[0];
    return { kind: 'top', smallest, count: count ? Math.min(Number(count), MOST_KEPT) : undefined };
  };
const ranking = (words: string): string =>
  `(?:${words})(?: [1-9]\\d{0,2})?|[1-9]\\d{0,2} (?:${words})`;

const RULES: Rule[] = [
  ...DATE_RULES.map(([pattern, read]): Rule => [
    pattern,
    (found, calendar) => {
      const range = read(found, calendar);
      return range ? { kind: 'dates', range } : undefined;
    },
  ]),
  [
    `((?:19|20)\\d\\d) ${VS} ((?:19|20)\\d\\d)`,
    ([, one, other]) => {
      const [from, to] = [Number(one), Number(other)].sort();
      return Number(to) - Number(from) === 1
        ? { kind: 'dates', range: [`${to}-01-01`, `${to}-12-31`], benchmark: 'previousYear' }
        : undefined;
    },
  ],
  [
    `(?:this (month|quarter) )?${VS} (?:the )?(?:last|previous|prior) (month|quarter)`,
    ([, , unit]) => ({ kind: 'dates', range: `This ${unit}`, benchmark: 'previousPeriod' }),
  ],
  ...BENCHMARKS.map(([benchmark, pattern]): Rule => [
    pattern,
    () => ({ kind: 'benchmark', benchmark }),
  ]),
  ...Object.entries(INTERVALS).map(([interval, pattern]): Rule => [
    pattern,
    () => ({ kind: 'interval', member: `${DATE}.${interval}` }),
  ]),
  ['over time|time|trend|history|timeline|date', () => ({ kind: 'interval', member: OVER_TIME })],
  [ranking('top|largest|biggest|highest|most'), top(false)],
  [ranking('bottom|smallest|lowest|least'), top(true)],
  ...(['by', 'per', 'and', 'as', 'at', 'not', 'share', 'intensity', 'filler'] as const).map(
    (link): Rule => [LINKS[link], () => ({ kind: 'link', link })],
  ),
];

const WHOLE = RULES.map(([pattern, read]) => ({ test: new RegExp(`^(?:${pattern})$`), read }));

/** Every word that a rule names, for telling a slip of one from a word of the user's own. */
export const GRAMMAR_WORDS = [
  ...new Set(RULES.flatMap(([pattern]) => pattern.match(/(?<!\\)[a-z]{2,}/g) ?? [])),
];

export function phraseOf(keys: string[], calendar: Calendar): Phrase | undefined {
  const text = keys.join(' ');
  for (const { test, read } of WHOLE) {
    const found = test.exec(text);
    const phrase = found && read(found, calendar);
    if (phrase) return phrase;
  }
  return undefined;
}
