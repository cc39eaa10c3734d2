import { peopleMessages as messages, SMALLEST_GROUP } from '../../../../contract/people-data';
import { groupBy } from '../group-by';
import { mean, median, percent, type Figure } from './figure';
import { hourlyPayOf } from './hours';
import { PEOPLE, QUARTERS, type PeopleIndicator } from './indicators';
import type { Person } from './person';

interface Paid {
  gender: 'female' | 'male';
  amount: number;
}

export interface Findings {
  figures: Figure[];
  /** What the figures leave out, and why. */
  notes: string[];
}

function paidBy(people: Person[], amountOf: (person: Person) => number | undefined): Paid[] {
  return people.flatMap((person) => {
    const [{ gender }, amount] = [person, amountOf(person)];
    return amount && (gender === 'female' || gender === 'male') ? [{ gender, amount }] : [];
  });
}

const amountsOf = (paid: Paid[], gender: Paid['gender']): number[] =>
  paid.filter((one) => one.gender === gender).map(({ amount }) => amount);

/** (men − women) / men, or nothing where either group is too small. */
function gaps(
  paid: Paid[],
  ofMeans: PeopleIndicator,
  ofMedians: PeopleIndicator,
  date: string,
): Figure[] {
  const [men, women] = [amountsOf(paid, 'male'), amountsOf(paid, 'female')];
  if (Math.min(men.length, women.length) < SMALLEST_GROUP) return [];
  return [
    { indicator: ofMeans, date, value: percent(mean(men) - mean(women), mean(men)) },
    { indicator: ofMedians, date, value: percent(median(men) - median(women), median(men)) },
  ];
}

/** Lowest first. Women and men on one rate are spread evenly, in case a quarter ends among them. */
function ranked(paid: Paid[]): Paid[] {
  const alike = groupBy(paid, ({ amount, gender }) => `${amount.toFixed(4)} ${gender}`);
  return [...alike.values()]
    .flatMap((group) =>
      group.map(({ gender, amount }, at) => ({
        gender,
        amount: Number(amount.toFixed(4)),
        turn: (at + 0.5) / group.length,
      })),
    )
    .sort((a, b) => a.amount - b.amount || a.turn - b.turn || a.gender.localeCompare(b.gender));
}

function quarters(paid: Paid[], date: string): Figure[] {
  const inOrder = ranked(paid);
  const edge = (at: number): number => Math.floor((paid.length * at) / QUARTERS.length);
  return QUARTERS.flatMap(({ label, women: indicator }, at): Figure[] => {
    const quarter = inOrder.slice(edge(at), edge(at + 1));
    const women = amountsOf(quarter, 'female').length;
    const count = { indicator: PEOPLE.payQuarters, date, category: 'pay quarter', group: label };
    return [
      { ...count, gender: 'female', value: women },
      { ...count, gender: 'male', value: quarter.length - women },
      { indicator, date, value: percent(women, quarter.length) },
    ];
  });
}

/** Only gaps and counts, and only of the whole file: never an amount, and never by department. */
export function payFindings(staff: Person[], date: string, fullWeek: number): Findings {
  const paid = paidBy(staff, (person) => hourlyPayOf(person, fullWeek));
  const figures = gaps(paid, PEOPLE.meanPayGap, PEOPLE.medianPayGap, date);
  if (figures.length === 0) return { figures, notes: [messages.tooFewForGap('pay gap')] };
  const hasQuarters = paid.length >= SMALLEST_GROUP * QUARTERS.length;
  return {
    figures: hasQuarters ? [...figures, ...quarters(paid, date)] : figures,
    notes: [
      ...(hasQuarters ? [] : [messages.tooFewForQuarters]),
      ...(paid.length < staff.length ? [messages.outsideGap(staff.length - paid.length)] : []),
    ],
  };
}

export function bonusFindings(staff: Person[], date: string): Findings {
  const paid = paidBy(staff, ({ bonus }) => bonus);
  const figures = gaps(paid, PEOPLE.meanBonusGap, PEOPLE.medianBonusGap, date);
  if (figures.length === 0) return { figures, notes: [messages.tooFewForGap('bonus gap')] };
  const share = (indicator: PeopleIndicator, gender: Paid['gender']): Figure => {
    const all = staff.filter((one) => one.gender === gender).length;
    return { indicator, date, value: percent(amountsOf(paid, gender).length, all) };
  };
  const shares = [share(PEOPLE.womenWithBonus, 'female'), share(PEOPLE.menWithBonus, 'male')];
  return { figures: [...figures, ...shares], notes: [] };
}
