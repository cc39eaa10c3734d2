import { monthStart, shiftMonths } from 'tessera-esg/registry';
import type { PlaceKind } from '../../../contract/catalogue';
import type { LimitedGroup } from '../surveys';

type Places = Record<PlaceKind, number | null>;

/** One team's amount in the month that starts on `date`. */
export interface Monthly {
  date: string;
  places: Places;
  amount: number;
}

/** In months. */
const LONGEST_HOLD = 12;

const monthNumber = (date: string): number =>
  Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));

function groupBy<Row>(rows: Row[], keyOf: (row: Row) => string): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const key = keyOf(row);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(row);
  }
  return groups;
}

/**
 * Fills the months between a team's headcounts. Its last holds for as long as the one before did,
 * and an only one until anyone is counted again, so a team that is gone is not counted on.
 */
export function heldMonthly(headcounts: Monthly[]): Monthly[] {
  const monthsOf = (rows: Monthly[]): number[] =>
    [...new Set(rows.map(({ date }) => monthNumber(date)))].sort((a, b) => a - b);
  const counted = monthsOf(headcounts);
  return [...groupBy(headcounts, ({ places }) => JSON.stringify(places)).values()].flatMap(
    (team) => {
      const own = monthsOf(team);
      return team.flatMap((row) => {
        const month = monthNumber(row.date);
        const at = own.indexOf(month);
        const other =
          own[at + 1] ?? own[at - 1] ?? counted.find((each) => each > month) ?? Infinity;
        const length = Math.min(Math.abs(other - month), LONGEST_HOLD);
        return Array.from({ length }, (_, later) => ({
          ...row,
          date: shiftMonths(row.date, later),
        }));
      });
    },
  );
}

const overlap = (a: number | null, b: number | null): boolean => a === b || !a || !b;

/**
 * The rows that `others` report on: those of a site that is among them in the same month, and of a
 * department that ever is. So a site that has not reported is not taken for one with nothing to report.
 */
export function matchedBy(rows: Monthly[], others: Monthly[]): Monthly[] {
  const departments = [...new Set(others.map(({ places }) => places.department))];
  const bySite = groupBy(
    others,
    ({ date, places }) => `${date} ${places.company} ${places.location}`,
  );
  const sites = groupBy(
    [...bySite.values()].flatMap(([first]) => first ?? []),
    ({ date }) => date,
  );
  return rows.filter(
    ({ date, places: { company, department, location } }) =>
      departments.some((other) => overlap(other, department)) &&
      sites
        .get(date)
        ?.some(
          ({ places }) => overlap(places.company, company) && overlap(places.location, location),
        ),
  );
}

/** The working days that health limited. The rounds of one month share its days equally. */
export function limitedDays(
  rounds: { date: string; groups: LimitedGroup[] }[],
  workingDays: number,
): Monthly[] {
  return [...groupBy(rounds, ({ date }) => monthStart(date))].flatMap(([date, ofMonth]) =>
    ofMonth
      .flatMap(({ groups }) => groups)
      .map(({ department, location, people, limited }) => ({
        date,
        places: { company: null, department, location },
        amount: (people * limited * workingDays) / 12 / ofMonth.length,
      })),
  );
}
