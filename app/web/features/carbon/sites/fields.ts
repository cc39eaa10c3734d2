import type { OptionProps } from '@blueprintjs/core';
import { isIsoDate } from 'tessera-esg/registry';
import { string, type StringSchema } from 'yup';
import { countryName } from '../../../../contract/carbon-book';
import { FACTOR_YEARS, factorYear } from '../../../../contract/factors';
import { countryOptions } from '../../../../contract/countries';
import { formWords as words, siteWords } from './messages';

// What the forms of the book share. Their values are text, as typed.

/** A comma may only set off thousands, so that 0,25 is not read as 25. */
const NUMBER = /^((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)(e-?\d+)?$/i;

export const numberFrom = (text: string): number => Number(text.replaceAll(',', ''));

export function numberText(
  most: number,
  { positive = false, optional = false } = {},
): StringSchema<string> {
  return string()
    .trim()
    .defined()
    .test('number', positive ? words.needsPositive : words.needsNumber, (text) =>
      text ? NUMBER.test(text) && (numberFrom(text) > 0 || !positive) : optional,
    )
    .test('size', words.tooLarge(most), (text) => !NUMBER.test(text) || numberFrom(text) <= most);
}

export const nameText = string().trim().max(200, words.tooLong(200)).required(words.needsName);

export const yearText = string()
  .trim()
  .defined()
  .test('year', words.needsYear(FACTOR_YEARS.first, FACTOR_YEARS.last), (year) =>
    factorYear.isValidSync(Number(year)),
  );

export const dateText = string()
  .defined()
  .test('date', words.needsDate, (date) => !date || isIsoDate(date));

export const choicesOf = (labels: Record<string, string>): OptionProps<string>[] =>
  Object.entries(labels).map(([value, label]) => ({ value, label }));

/** The empty choice follows the organisation's country. */
export const countryChoices = (home: string | null): OptionProps[] => [
  { value: '', label: siteWords.home(home ? countryName(home) : undefined) },
  ...countryOptions,
];

/** Unlike `randomUUID`, this works on plain http too. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** In the place of the one with its id, or else at the end. */
export function withItem<T extends { id: string }>(items: T[], saved: T): T[] {
  if (!items.some(({ id }) => id === saved.id)) return [...items, saved];
  return items.map((item) => (item.id === saved.id ? saved : item));
}
