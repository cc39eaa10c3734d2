import { changeBetween, type QueryResult } from 'tessera-esg/registry';
import { typedTarget } from '../benchmarks';
import type { GoalOptions } from './options';
import { readingsOf, type Reading } from './readings';
import { clamp } from '../scene';

/** What a figure is measured against. Only `target` is a target: the others stand in for one. */
export interface Basis {
  kind: 'target' | 'scale' | 'lastYear' | 'total';
  amount: number;
}

export interface Goal extends Reading {
  basis?: Basis;
  /** What is set against the basis: the value, or the part of it that has a target. */
  counted: number | null;
  partial: boolean;
  /** As it is shown. A basis of zero or less has no percentage. */
  percent?: number;
  /** How much of a track it fills, from 0 to 1. */
  fill: number;
  /** Where it stands against a target. */
  side?: 'below' | 'at' | 'above';
  tone: 'good' | 'bad' | 'neutral';
  /** Its percentage, where that is a score for which higher is better. */
  score?: number;
}

type Settings = Pick<GoalOptions, 'target' | 'goodDirection'>;

const SIDES = { down: 'below', flat: 'at', up: 'above' } as const;
const sideOf = (value: number, limit: number): NonNullable<Goal['side']> =>
  SIDES[changeBetween(limit, value, 'neutral').direction];

/** A typed target is a bare number, so it needs every row to be in one unit. */
export function targetFits(goals: Goal[], settings: Settings): boolean {
  const units = new Set(goals.filter(({ value }) => value !== null).map(({ unit }) => unit));
  return typedTarget(settings) === undefined || units.size < 2;
}

export function goalsOf(result: QueryResult, settings: Settings): Goal[] {
  const typed = typedTarget(settings);
  const readings = readingsOf(result).map((reading) => ({
    ...reading,
    direction: settings.goodDirection === 'auto' ? reading.direction : settings.goodDirection,
    ...(typed !== undefined && { target: targetFor(reading, typed) }),
  }));
  // Beside real targets, a stand-in would be read as one more target.
  const untargeted = typed === undefined && readings.every(({ target }) => !target);
  const ratesTargeted = readings.some(({ unit, target }) => unit === '%' && target);
  const hasHistory = readings.some(({ unit, lastYear = 0 }) => unit !== '%' && lastYear > 0);
  return readings.map((reading) => {
    const { target, unit, lastYear, total } = reading;
    if (target) return measured(reading, { kind: 'target', amount: target.amount }, target.covered);
    if (unit === '%')
      return measured(reading, ratesTargeted ? undefined : { kind: 'scale', amount: 100 });
    const amount = hasHistory ? lastYear : total;
    const kind = hasHistory ? 'lastYear' : 'total';
    return measured(reading, untargeted && amount !== undefined ? { kind, amount } : undefined);
  });
}

/** Without the rows that are zero, if that is asked for and leaves any. */
export function listedGoals(
  result: QueryResult,
  settings: Settings & { showZeros: boolean },
): Goal[] {
  const all = goalsOf(result, settings);
  const others = all.filter(({ value }) => value !== 0);
  return settings.showZeros || others.length === 0 ? all : others;
}

/** Other adds several rows up, so a target for each row is not its target. */
function targetFor({ value, category, additive }: Reading, amount: number): Reading['target'] {
  return value === null || (category?.other && additive) ? undefined : { amount, covered: value };
}

function measured(reading: Reading, basis?: Basis, covered?: number): Goal {
  const { value, direction } = reading;
  if (!basis || value === null) {
    return { ...reading, counted: value, partial: false, fill: 0, tone: 'neutral' };
  }
  const counted = covered ?? value;
  const side = sideOf(counted, basis.amount);
  const percent = basis.amount > 0 ? shownPercent((counted / basis.amount) * 100, side) : undefined;
  const reached = side === 'above' || (side === 'at' && direction !== 'down');
  const partial = sideOf(counted, value) !== 'at';
  const judged = basis.kind === 'target';
  const scored = direction === 'up' && (judged || basis.kind === 'scale');
  return {
    ...reading,
    basis,
    counted,
    partial,
    // It leads to the records that were counted.
    mark: {
      ...reading.mark,
      measure: (partial ? reading.target?.column : undefined) ?? reading.measure,
    },
    percent,
    fill: percent === undefined ? Number(reached) : clamp(counted / basis.amount, 0, 1),
    side: judged ? side : undefined,
    tone:
      !judged || direction === 'neutral'
        ? 'neutral'
        : reached === (direction === 'up')
          ? 'good'
          : 'bad',
    score: scored ? percent : undefined,
  };
}

/** To one decimal, but a near miss never reads as 100%, nor a little as nothing. */
function shownPercent(exact: number, side: Goal['side']): number {
  if (Math.abs(exact) < 1) return exact;
  const rounded = Math.round(exact * 10) / 10;
  if (side === 'below') return Math.min(rounded, 99.9);
  return side === 'above' ? Math.max(rounded, 100.1) : 100;
}
