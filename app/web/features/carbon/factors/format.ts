import type { ListedFactor } from '../../../../contract/factor-api';
import { nameOfOne, type Factor } from '../../../../contract/factors';
import { factorWords as words } from './messages';

export function valueText(value: number | null): string {
  return value?.toLocaleString('en', { maximumSignificantDigits: 10 }) ?? words.notPublished;
}

export function perText({ unit, calorific }: Pick<Factor, 'unit' | 'calorific'>): string {
  const name = nameOfOne(unit);
  return calorific ? `${name} (${words.calorific[calorific]})` : name;
}

/** What tells a factor from others of its name. */
export function figureLine(factor: ListedFactor): string {
  const figure =
    factor.value === null ? words.notPublished : `${valueText(factor.value)} ${words.value}`;
  return [`${figure} ${words.per(perText(factor))}`, words.scopeName(factor.scope), factor.year]
    .filter(Boolean)
    .join(' · ');
}
