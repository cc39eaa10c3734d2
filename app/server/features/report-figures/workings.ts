import type { Query, QueryResult, ScopedMeasure } from 'tessera-esg/registry';
import type { Amount, FactorUse, Figure } from '../../../contract/report-content';
import { activityOf, isEmissions, keyedRows, reshaped, sidesOf, type Desk } from './asking';
import { words } from './messages';
import { tidy } from './units';

const BY_FACTOR = ['esg.factorName', 'esg.factorSet', 'esg.factor', 'esg.kpi'];
const MOST_FACTORS = 100;
const COUNT = 'esg.count';
const NO_ACTIVITY: Amount = { value: null, unit: null };

const plus = (a: number | null, b: number | null): number | null =>
  a === null || b === null ? null : tidy(a + b);

/** A factor without a name of its own goes by its indicator's. */
function usesIn(result: QueryResult): FactorUse[] {
  const uses = new Map<string, FactorUse>();
  for (const { keys, values, units } of keyedRows(result)) {
    const [own, set = null, factor = null, indicator] = keys;
    const [tonnes = null, value = null] = values;
    if (tonnes === null) continue;
    const name = factor ? (own ?? indicator ?? null) : words.statedEmissions(indicator ?? '');
    const unit = (units ? units[1] : result.measures[1]?.unit) ?? null;
    const use: FactorUse = {
      name,
      set,
      factor,
      activity: factor ? { value, unit } : NO_ACTIVITY,
      tonnes,
    };
    const key = JSON.stringify([name, set, factor, unit]);
    const same = uses.get(key);
    if (same) {
      use.activity = { ...use.activity, value: plus(same.activity.value, value) };
      use.tonnes = plus(same.tonnes, tonnes);
    }
    uses.set(key, use);
  }
  return [...uses.values()].sort((a, b) => (b.tonnes ?? 0) - (a.tonnes ?? 0));
}

/** The largest first. A file may have a factor of its own in every row, so the smallest are joined. */
export async function factorsOf(desk: Desk, query: Query): Promise<FactorUse[]> {
  const [side] = sidesOf(query);
  if (!side || !isEmissions(side)) return [];
  const result = await desk.ask(reshaped(query, [side, activityOf(side)], BY_FACTOR));
  const uses = usesIn(result);
  if (uses.length <= MOST_FACTORS) return uses;
  const shown = uses.slice(0, MOST_FACTORS - 1);
  const rest = shown.reduce(
    (left, one) => left - (one.tonnes ?? 0),
    result.measures[0]?.total ?? 0,
  );
  const others = { name: words.otherFactors, set: null, factor: null, activity: NO_ACTIVITY };
  return [...shown, { ...others, tonnes: tidy(rest) }];
}

async function partOf(desk: Desk, query: Query, side: ScopedMeasure): Promise<Figure['parts']> {
  const [column] = (await desk.ask(reshaped(query, [side]))).measures;
  if (!column) return [];
  const { title, total, unit } = column;
  if (total === null || /^emissions\.(?!floorArea)/.test(side.member)) {
    return [{ title, value: total, unit }];
  }
  // A level counts by its average, which the engine gives only as one side of a ratio.
  const each = { numerator: side, denominator: COUNT, rate: true };
  const [quotient, count] = (await desk.ask(reshaped(query, [each, COUNT]))).measures;
  const average = Number(((quotient?.total ?? 0) * (count?.total ?? 0)).toPrecision(13));
  const isSame = Math.abs(average - total) <= Math.abs(total) * 1e-11;
  return [
    isSame ? { title, value: total, unit } : { title: words.average(title), value: average, unit },
  ];
}

/** The two sides of a ratio, as they enter it. */
export async function partsOf(desk: Desk, query: Query): Promise<Figure['parts']> {
  const sides = sidesOf(query);
  if (sides.length < 2) return [];
  return (await Promise.all(sides.map((side) => partOf(desk, query, side)))).flat();
}
