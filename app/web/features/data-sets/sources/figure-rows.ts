import type { DataMeta, TypedField, TypedRow } from '../../../../contract/data-set-sources';

export interface FigureRow extends TypedRow {
  /** Stays with the row while others come and go. */
  key: number;
}

const LONGEST_CELL = 200;

/** The place and period of the last row carry on, since they usually stay the same. */
export function rowAfter(rows: FigureRow[]): FigureRow {
  const { company = '', department = '', location = '', period = '' } = rows.at(-1) ?? {};
  const key = Math.max(0, ...rows.map((row) => row.key)) + 1;
  return { key, indicator: '', company, department, location, period, value: '', unit: '' };
}

export const isFilled = ({ indicator, value }: TypedRow): boolean =>
  `${indicator}${value}`.trim() !== '';

export function indicatorNamed(
  indicators: DataMeta['indicators'],
  text: string,
): DataMeta['indicators'][number] | undefined {
  return indicators.find(({ name }) => name.toLowerCase() === text.trim().toLowerCase());
}

/** A known indicator brings its unit, unless one was typed. */
export function withCell(
  row: FigureRow,
  field: TypedField,
  text: string,
  indicators: DataMeta['indicators'],
): FigureRow {
  const unitOf = (name: string): string => {
    const known = indicatorNamed(indicators, name);
    return known?.binary ? '' : (known?.unit ?? '');
  };
  const follows = field === 'indicator' && [unitOf(row.indicator), ''].includes(row.unit);
  return { ...row, ...(follows && { unit: unitOf(text) }), [field]: text.slice(0, LONGEST_CELL) };
}

/** Cells copied from a spreadsheet fill rightwards and down. `fields` start at the first one. */
export function withPasted(
  rows: FigureRow[],
  at: number,
  fields: readonly TypedField[],
  lines: string[],
  indicators: DataMeta['indicators'],
): FigureRow[] {
  const pasted = [...rows];
  for (const [down, line] of lines.entries()) {
    pasted[at + down] = line.split('\t').reduce(
      (row, text, across) => {
        const field = fields[across];
        return field ? withCell(row, field, text.trim(), indicators) : row;
      },
      pasted[at + down] ?? rowAfter(pasted),
    );
  }
  return pasted;
}
