import Big from 'big.js';
import { findUnit } from 'tessera-esg/registry';
import type { WantedIndicator } from './wanted-indicators';

// The sums of a submission, which the supplier's form and the server both do, in exact decimals.

/** As many places as a record keeps. */
const PLACES = 10;
const TONNES = 'tCO2e';
const PURCHASED_GOODS = 1;

export const isEmissions = ({ unit }: { unit: string }): boolean =>
  findUnit(unit)?.kind === 'emissions';

export const categoryOf = ({ scope3Category }: Pick<WantedIndicator, 'scope3Category'>): number =>
  scope3Category ?? PURCHASED_GOODS;

/** Undefined where the units are of different kinds. */
export function converted(value: string, from: string, to: string): string | undefined {
  const [source, target] = [findUnit(from), findUnit(to)];
  if (!source || !target)
    return from.toLowerCase() === to.toLowerCase() ? Big(value).toFixed() : undefined;
  if (source.kind !== target.kind) return undefined;
  return Big(value).times(source.size).div(target.size).toFixed();
}

/** In tCO2e, the customer's part of a figure of emissions. `share` is a percentage. */
export function attributed(value: string, unit: string, share: string): string {
  return Big(converted(value, unit, TONNES) ?? 0)
    .times(share)
    .div(100)
    .round(PLACES)
    .toFixed();
}

export const sumOf = (values: string[]): string =>
  values.reduce((sum, value) => sum.plus(value), Big(0)).toFixed();

export const rounded = (value: string, places: number): string =>
  Big(value).round(places).toFixed();
