import type { Meaning, StandardCode } from '../../../../contract/catalogue';
import type { Total } from '../../../../contract/data-set-preview';

export interface PeopleIndicator {
  name: string;
  /** Its Indicator_Code, which gives it this meaning in any file. */
  key: string;
  meaning: Meaning;
}

const LEVEL: Meaning = {
  unit: 'people',
  aggregation: 'level',
  percentScale: 'points',
  goodDirection: 'neutral',
  code: null,
  numerator: null,
  denominator: null,
};

const coded = (name: string, code: StandardCode, own: Partial<Meaning> = {}): PeopleIndicator => ({
  name,
  key: code,
  meaning: { ...LEVEL, code, ...own },
});
const gap = (name: string, code: StandardCode): PeopleIndicator =>
  coded(name, code, { unit: '%', goodDirection: 'down' });
const share = (name: string, key: string): PeopleIndicator => ({
  name,
  key,
  meaning: { ...LEVEL, unit: '%' },
});

/** Each breakdown has a code of its own, so that only Headcount counts as headcount. */
export const PEOPLE = {
  headcount: coded('Headcount', 'people.headcount'),
  fte: coded('FTE', 'people.fte', { unit: 'FTE' }),
  joiners: coded('Joiners', 'joiners', { aggregation: 'sum' }),
  leavers: coded('Leavers', 'leavers', { aggregation: 'sum', goodDirection: 'down' }),
  turnover: coded('Staff turnover', 'staffTurnover', {
    unit: '%',
    aggregation: 'ratio',
    goodDirection: 'down',
    numerator: 'Leavers',
    denominator: 'Headcount',
  }),
  age: coded('Employees by age', 'ageBands'),
  ethnicity: coded('Employees by ethnicity', 'ethnicity'),
  education: coded('Employees by education', 'education'),
  grade: coded('Employees by grade', 'grades'),
  meanPayGap: gap('Mean gender pay gap', 'meanPayGap'),
  medianPayGap: gap('Median gender pay gap', 'medianPayGap'),
  meanBonusGap: gap('Mean gender bonus gap', 'meanBonusGap'),
  medianBonusGap: gap('Median gender bonus gap', 'medianBonusGap'),
  payQuarters: coded('Employees by pay quarter', 'payQuarters'),
  womenWithBonus: share('Women paid a bonus', 'bonus.women'),
  menWithBonus: share('Men paid a bonus', 'bonus.men'),
};

export const AGE_BANDS = ['Under 30', '30 to 50', 'Over 50'] as const;

/** From the lowest paid to the highest. */
export const QUARTERS = ['Lower', 'Lower middle', 'Upper middle', 'Upper'].map((name, at) => ({
  label: `${at + 1} ${name}`,
  women: share(`Women in the ${name.toLowerCase()} pay quarter`, `payQuarter${at + 1}.women`),
}));

const MEANINGS = new Map(
  [...Object.values(PEOPLE), ...QUARTERS.map(({ women }) => women)].map(({ key, meaning }) => [
    key,
    meaning,
  ]),
);

/** What a figure with this Indicator_Code means, in a file with these totals, which a ratio's sides must be among. */
export function peopleMeaning(key: string | null, totals: Total[]): Meaning | undefined {
  const meaning = MEANINGS.get(key ?? '');
  const sides = [meaning?.numerator, meaning?.denominator];
  return sides.every((side) => !side || totals.some(({ indicator }) => indicator === side))
    ? meaning
    : undefined;
}
