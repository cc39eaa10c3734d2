import { findUnit } from 'tessera-esg/registry';
import { object, string, type InferType, type StringSchema } from 'yup';
import { factorYear, SCOPES, type OwnFactor } from '../../../../contract/factors';
import { factorWords as words } from './messages';

const NUMBER = /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i;

const amount = (largest: number): StringSchema<string> =>
  string()
    .trim()
    .defined()
    .test(
      'amount',
      words.needsNumber(largest),
      (text) => !text || (NUMBER.test(text) && Number(text) <= largest),
    );

const text = (longest: number, needed: string): StringSchema<string> =>
  string().trim().max(longest, words.tooLong(longest)).required(needed);

export const yearText = string()
  .trim()
  .defined()
  .test('year', words.needsYear, (year) => !year || factorYear.isValidSync(Number(year)));

export const ownFactorForm = object({
  name: text(200, words.needsName),
  value: amount(1e9).required(words.needsNumber(1e9)),
  unit: text(40, words.needsUnit),
  year: yearText,
  scope: string().required(),
  category: string().required(),
  reference: text(300, words.needsReference),
  upstream: amount(1e9),
  lossPercent: amount(100),
  kwh: amount(1e9),
});
export type OwnFactorValues = InferType<typeof ownFactorForm>;

export function valuesOf(factor?: OwnFactor): OwnFactorValues {
  return {
    name: factor?.name ?? '',
    value: String(factor?.value ?? ''),
    unit: factor?.unit ?? '',
    year: String(factor?.year ?? ''),
    scope: String(factor?.scope ?? 3),
    category: String(factor?.scope3Category ?? 1),
    reference: factor?.reference ?? '',
    upstream: String(factor?.upstream ?? ''),
    lossPercent: String(factor?.lossPercent ?? ''),
    kwh: String(factor?.kwh ?? ''),
  };
}

/** Another year of a factor shares its id, so that the rules that name it carry on. */
function idFor(name: string, unit: string, others: OwnFactor[]): string {
  const same = others.find(
    (other) => other.name.toLowerCase() === name.toLowerCase() && other.unit === unit,
  );
  if (same) return same.id;
  const plain = `${name.slice(0, 50)} (${unit})`;
  let id = plain;
  for (let copy = 2; others.some((other) => other.id === id); copy++) id = `${plain} ${copy}`;
  return id;
}

export function factorFrom(values: OwnFactorValues, others: OwnFactor[], id?: string): OwnFactor {
  const optional = (written: string): number | null => (written ? Number(written) : null);
  const scope = SCOPES.find((each) => String(each) === values.scope) ?? 3;
  const unit = findUnit(values.unit)?.symbol ?? values.unit;
  return {
    id: id ?? idFor(values.name, unit, others),
    name: values.name,
    year: optional(values.year),
    unit,
    value: Number(values.value),
    scope,
    scope3Category: scope === 3 ? Number(values.category) : null,
    upstream: scope === 3 ? null : optional(values.upstream),
    lossPercent: scope === 2 ? optional(values.lossPercent) : null,
    kwh: scope === 2 ? null : optional(values.kwh),
    reference: values.reference,
  };
}
