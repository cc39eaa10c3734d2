import {
  unitOf,
  type Category,
  type GoodDirection,
  type Mark,
  type NullReason,
  type QueryResult,
  type ResultRow,
} from 'tessera-esg/registry';
import { goalMessages as messages } from './messages';
import { markOf } from '../results';

/** A target or a comparison figure, with the value of just the records that have one. */
export interface Counterpart {
  amount: number;
  covered: number;
  /** The position of that value in the result. A typed target has none. */
  column?: number;
}

/** One measure in one row of a `withTargets` query, all in one unit. */
export interface Reading {
  label: string;
  /** The position and the title of its measure. */
  measure: number;
  title: string;
  category?: Category;
  mark: Mark;
  unit: string | null;
  direction: GoodDirection;
  additive: boolean;
  value: number | null;
  reason?: NullReason;
  target?: Counterpart;
  comparison?: Counterpart;
  lastYear?: number;
  /** Its measure's total, if the rows are parts of it and none is negative. */
  total?: number;
}

/** For each measure of the slot, its column and then the first column of each pair after it. */
function columnsOf({ measures }: QueryResult): number[][] {
  const found: number[][] = [];
  for (let at = 0; at < measures.length; at++) {
    const paired = measures[at]?.benchmark && at + 1 < measures.length;
    const last = found.at(-1);
    if (paired && last) last.push(at++);
    else found.push([at]);
  }
  return found;
}

function unitAt({ measures }: QueryResult, row: ResultRow, at: number): string | null {
  return (measures[at]?.mixedUnits ? row.units?.[at] : measures[at]?.unit) ?? null;
}

/** A column's unit follows its own records, so a target may come in kWh beside a value in MWh. */
function amountIn(
  unit: string | null,
  result: QueryResult,
  row: ResultRow,
  at: number,
): number | undefined {
  const [amount, own] = [row.values[at] ?? undefined, unitAt(result, row, at)];
  if (amount === undefined || own === unit) return amount;
  if (own === null || unit === null || unitOf(own).kind !== unitOf(unit).kind) return undefined;
  return Number(((amount * Number(unitOf(own).size)) / Number(unitOf(unit).size)).toPrecision(15));
}

export function readingsOf(result: QueryResult): Reading[] {
  const [grouping] = result.groupings;
  const columns = columnsOf(result);
  const totals = result.measures.map(({ additive, total }, at) => {
    const whole = grouping && additive && result.rows.every(({ values }) => (values[at] ?? 0) >= 0);
    return whole && total ? total : undefined;
  });
  return result.rows.flatMap((row) =>
    columns.flatMap(([at = 0, target, comparison]): Reading[] => {
      const column = result.measures[at];
      if (!column) return [];
      const category = grouping?.categories[row.at[0] ?? 0];
      const unit = unitAt(result, row, at);
      const counterpart = (first?: number): Counterpart | undefined => {
        if (first === undefined) return undefined;
        const [amount, covered] = [first, first + 1].map((one) => amountIn(unit, result, row, one));
        return amount === undefined || covered === undefined
          ? undefined
          : { amount, covered, column: first + 1 };
      };
      const names = category ? [category.label] : [];
      return [
        {
          label: messages.joined(
            category && columns.length === 1 ? names : [...names, column.title],
          ),
          measure: at,
          title: column.title,
          category,
          mark: markOf(at, [category]),
          unit,
          direction: row.goodDirections?.[at] ?? column.goodDirection,
          additive: column.additive,
          value: row.values[at] ?? null,
          reason: row.reasons?.[at] ?? undefined,
          target: counterpart(target),
          comparison: counterpart(comparison),
          lastYear: (grouping ? row.previous : result.previous?.totals)?.[at] ?? undefined,
          total: totals[at],
        },
      ];
    }),
  );
}
