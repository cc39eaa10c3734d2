import Big from 'big.js';
import { unitOf } from 'tessera-esg/registry';
import type { Stream } from '../store/snapshot';

/** Exact decimals. Quotients keep far more places than any answer shows. */
export const Decimal = Big();
Decimal.DP = 32;

/** A multiplier as a fraction, since one such as MJ to kWh has no exact decimal. */
export type Scale = [times: string, over: string];

export const TONNES = 'tCO2e';

/** Records without a unit are a kind of their own. */
export function kindOf(unit: string | null): string {
  return unit === null ? 'none' : unitOf(unit).kind;
}

export function between(from: string | null, to: string | null): Scale {
  return from === null || to === null || from === to
    ? ['1', '1']
    : [unitOf(from).size, unitOf(to).size];
}

export function compose(...scales: Scale[]): Scale {
  const product = (side: 0 | 1): string =>
    scales.reduce((all, scale) => all.times(scale[side]), Decimal(1)).toFixed();
  return [product(0), product(1)];
}

export function scaled(amount: Big, [times, over]: Scale): Big {
  if (times === over) return amount;
  return over === '1' ? amount.times(times) : amount.times(times).div(over);
}

/** The column that holds a stream's emissions and what turns it into tonnes, if it has any. */
export function emissionsOf({
  indicator,
  unit,
  factorUnit,
}: Stream): { column: 'value' | 'product'; scale: Scale } | undefined {
  if (kindOf(unit) === 'emissions') {
    // A total, a target or an offset is in the same unit, but must not be added in.
    const counts = indicator.code === 'emissions' || factorUnit !== null;
    return counts ? { column: 'value', scale: between(unit, TONNES) } : undefined;
  }
  const [emitted = null, ...rest] = factorUnit?.split('/') ?? [];
  const per = rest.length > 0 ? rest.join('/') : unit;
  if (kindOf(emitted) !== 'emissions' || (unit !== null && kindOf(per) !== kindOf(unit)))
    return undefined;
  return { column: 'product', scale: compose(between(unit, per), between(emitted, TONNES)) };
}

/**
 * The unit that each kind is shown in: the indicator's own when there is one indicator, else the
 * commonest, and of two as common the smaller.
 */
export function chooseUnits(streams: (Stream & { records: number })[]): Map<string, string | null> {
  const counts = new Map<string | null, number>();
  for (const { unit, records } of streams) counts.set(unit, (counts.get(unit) ?? 0) + records);
  const sizeOf = (unit: string | null): number => (unit === null ? 1 : Number(unitOf(unit).size));
  const bestLast = [...counts].sort(([a, ofA], [b, ofB]) => ofA - ofB || sizeOf(b) - sizeOf(a));
  const chosen = new Map(bestLast.map(([unit]) => [kindOf(unit), unit]));
  const [only, ...others] = new Set(streams.map(({ indicator }) => indicator));
  if (only && others.length === 0 && chosen.has(kindOf(only.unit)))
    chosen.set(kindOf(only.unit), only.unit);
  return chosen;
}

/** Every unit of this kind that the organisation's records have. */
export function unitsOfKind(streams: Stream[], kind: string): (string | null)[] {
  return [...new Set(streams.map(({ unit }) => unit))].filter((unit) => kindOf(unit) === kind);
}
