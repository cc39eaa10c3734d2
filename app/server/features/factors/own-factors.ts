import Big from 'big.js';
import { findUnit } from 'tessera-esg/registry';
import type { Factor, FactorSet, OwnFactor } from '../../../contract/factors';

export function toFactor(own: OwnFactor): Factor {
  const { id, name, value, scope, scope3Category, upstream, lossPercent, kwh } = own;
  return {
    id,
    key: `own:${id}`,
    family: `own:${id}`,
    name,
    group: own.reference,
    unit: findUnit(own.unit)?.symbol ?? own.unit,
    calorific: null,
    value,
    scope,
    scope3Category: scope === 3 ? scope3Category : null,
    source: null,
    kwh,
    upstream,
    losses: lossPercent === null ? null : Big(value).times(lossPercent).div(100).toNumber(),
  };
}

/** The factors typed into the book, as a set for each year and reference, which names it. */
export function setsOfOwn(factors: OwnFactor[]): FactorSet[] {
  const sets = new Map<string, FactorSet>();
  for (const own of factors) {
    const key = `${own.year} ${own.reference}`;
    const set = sets.get(key) ?? {
      id: 0,
      kind: 'own',
      name: own.reference,
      year: own.year,
      version: null,
      publisher: null,
      licence: null,
      uk: false,
      factors: [],
    };
    set.factors.push(toFactor(own));
    sets.set(key, set);
  }
  return [...sets.values()];
}
