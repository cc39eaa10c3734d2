import { unitOf } from 'tessera-esg/registry';
import { METHODS, type Field } from '../../../../contract/data-set-mapping';
import { isMissing } from '../read/numbers';
import { textOf } from '../read/table';
import { quoted } from './cell-reader';
import type { RowContext } from './row-context';

interface Choices {
  expected: string;
  spellings: [RegExp, string][];
}

export const CHOICES = {
  segment: {
    expected: 'environment, social or governance',
    spellings: [
      [/^e(nvironment(al)?)?$/i, 'environment'],
      [/^s(ocial)?$/i, 'social'],
      [/^g(overnance)?$/i, 'governance'],
    ],
  },
  data_type: {
    expected: 'number, binary, currency or percent',
    spellings: [
      [/^num(ber|eric)$/i, 'number'],
      [/^(binary|boolean)$/i, 'binary'],
      [/^currency$/i, 'currency'],
      [/^percent(age)?$/i, 'percent'],
    ],
  },
  scope: {
    expected: '1, 2 or 3',
    spellings: ['1', '2', '3'].map((scope) => [new RegExp(`^(scope ?)?${scope}$`, 'i'), scope]),
  },
  method: {
    expected: 'metered, billed, spend, supplier or estimate',
    spellings: METHODS.map((method) => [new RegExp(`^${method}d?$`, 'i'), method]),
  },
} satisfies Partial<Record<Field, Choices>>;

export function choiceIn(row: RowContext, field: keyof typeof CHOICES): string {
  const text = row.text(field);
  const { expected, spellings }: Choices = CHOICES[field];
  const choice = text && spellings.find(([spelling]) => spelling.test(text))?.[1];
  if (choice === undefined && !isMissing(text)) {
    row.reject(field, `must be ${expected}, not ${quoted(text)}`);
  }
  return choice ?? '';
}

export function genderIn(row: RowContext): string {
  const text = row.text('gender');
  if (/^(m|male|man|men)$/i.test(text)) return 'male';
  return /^(f|female|woman|women)$/i.test(text) ? 'female' : text;
}

export function numberIn(row: RowContext, field: Field): string {
  const cell = row.cells[row.positions.get(field) ?? -1] ?? '';
  if (cell === '' || isMissing(textOf(cell))) return '';
  return row.accept(field, row.reader.quantity(cell))?.value ?? '';
}

/** The unit of the row's emission factor, which must fit the unit of the value it multiplies. */
export function factorUnitIn(row: RowContext, unit: string): string {
  // With no unit column, the factor's heading gives it: `Factor (kgCO2e/kWh)`.
  const where = row.positions.has('factor_unit') ? 'factor_unit' : 'factor';
  const text =
    where === 'factor'
      ? row.mapping.columns[row.positions.get('factor') ?? -1]?.unit ||
        row.reject('factor', 'needs a unit, such as kgCO2e/kWh, in its heading or in a column')
      : row.required('factor_unit');
  const factorUnit = text ? row.accept(where, row.reader.factorUnit(text)) : undefined;
  if (factorUnit?.per && unitOf(factorUnit.per).kind !== unitOf(unit).kind) {
    const actual = unit ? `is in ${unit}` : 'has no unit';
    row.reject(where, `is per ${factorUnit.per}, but the value ${actual}`);
  }
  return factorUnit?.symbol ?? '';
}
