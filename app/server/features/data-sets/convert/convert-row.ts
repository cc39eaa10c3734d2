import Big from 'big.js';
import { currencySign, unitOf } from 'tessera-esg/registry';
import { carried, type ColumnMapping, type Mapping } from '../../../../contract/data-set-mapping';
import { isMissing, readYesNo, type Quantity } from '../read/numbers';
import { isBlank, textOf, type Cell, type Row } from '../read/table';
import type { CellReader } from './cell-reader';
import { READING } from './meter-usage';
import { positionsOf, RowContext, type Problem } from './row-context';
import { choiceIn, factorUnitIn, genderIn, numberIn } from './row-details';
import { periodOf } from './row-period';
import { stagedAttribute, type StagedRecord } from './staged-file';

export interface RowResult {
  /** Empty when there are problems: a row is taken whole or not at all. */
  records: StagedRecord[];
  problems: Problem[];
  /** Value cells that were empty, or said so. */
  missing: number;
}

interface Source {
  at: number;
  column: ColumnMapping;
}

type Origin = Required<Row>['origin'];

const hasValue = (cell: Cell | undefined): boolean => !isMissing(textOf(cell));

function quantityIn(
  row: RowContext,
  at: number,
  type: string,
): (Quantity & { binary?: true }) | undefined {
  const cell = row.cells[at] ?? '';
  const answer = type === '' || type === 'binary' ? readYesNo(textOf(cell)) : undefined;
  if (answer) return { value: answer, binary: true };
  const quantity = row.accept(at, row.reader.quantity(cell));
  if (quantity && type === 'binary' && ![0, 1].includes(Number(quantity.value))) {
    return row.reject(at, 'must be yes, no, 1 or 0 in a binary row');
  }
  return quantity;
}

/** The rise from the row's earlier reading to this one. */
function usageIn(row: RowContext, at: number, since: string): Quantity | undefined {
  const from = row.mapping.columns.findIndex(({ heading }) => heading === since);
  const [earlier, later] = [from, at].map((each) => quantityIn(row, each, 'number'));
  if (!earlier || !later) return undefined;
  const rise = new Big(later.value).minus(earlier.value);
  return rise.lt(0) ? row.reject(at, `is less than ${since}`) : { ...later, value: rise.toFixed() };
}

/** A distance times what travelled it, in tonne-km or passenger-km. */
function loadIn(row: RowContext, { at, column }: Source, distance: Quantity): Quantity | undefined {
  const from = row.mapping.columns.findIndex(({ heading }) => heading === column.times);
  const other = row.mapping.columns[from];
  const product = other && carried(column, other);
  if (!product) return row.reject(at, `cannot be multiplied by ${column.times}`);
  if (!hasValue(row.cells[from]))
    return row.reject(from, `is needed to multiply ${column.heading}`);
  const load = quantityIn(row, from, 'number');
  if (!load) return undefined;
  if ((distance.unit ?? column.unit) !== column.unit || (load.unit ?? other.unit) !== other.unit)
    return row.reject(at, 'cannot be multiplied, as a cell has another unit than its heading');
  const scale = Number((Number(load.value) * product.size).toPrecision(15));
  return row.accept(at, row.reader.scaled({ ...distance, unit: product.unit }, scale));
}

function valueIn(
  row: RowContext,
  { at, column }: Source,
  type: string,
): ReturnType<typeof quantityIn> {
  const read = column.since ? usageIn(row, at, column.since) : quantityIn(row, at, type);
  const quantity = read && column.times ? loadIn(row, { at, column }, read) : read;
  if (!quantity || !column.scale) return quantity;
  return row.accept(at, row.reader.scaled(quantity, column.scale));
}

/** The indicator column's text. Where no unit column exists, it may hold the unit too. */
function indicatorIn(row: RowContext): { rest?: string; unit?: string } {
  const text = row.positions.has('indicator') ? row.required('indicator') : undefined;
  if (!text) return {};
  // The unit is taken out first, since its case matters: mWh is not MWh.
  const { rest, unit } = row.positions.has('unit')
    ? { rest: text, unit: undefined }
    : row.reader.indicator(text);
  return { rest: row.reader.label(row.positions.get('indicator') ?? 0, rest), unit };
}

function unitIn(row: RowContext, at: number, given: string, inCell: string | undefined): string {
  const stated = row.reader.unit(given);
  if (!inCell || !stated) return inCell ?? stated;
  // The dollar sign serves many currencies, so a column that names its own is believed.
  if (inCell === 'USD' && /^[A-Z]{2}D$/.test(stated)) return stated;
  if (unitOf(inCell).kind !== unitOf(stated).kind) {
    row.reject(at, `is in ${inCell}, but its unit is given as ${stated}`);
  }
  return inCell;
}

function typeOf(unit: string): string {
  if (unit === '%') return 'percent';
  return currencySign(unit) ? 'currency' : 'number';
}

/** Turns each row of the file into its records, or into the reasons why it has none. */
export function rowConverter(
  mapping: Mapping,
  reader: CellReader,
  sheet: string,
): (row: Row) => RowResult {
  const positions = positionsOf(mapping);
  const all = mapping.columns.map((column, at) => ({ column, at }));
  const attributes = all.filter(({ column }) => column.role === 'label' && !column.field);
  // A restatement stands in wherever the column that it repeats has a gap.
  const values = all
    .filter(({ column }) => column.role === 'value' && !column.field)
    .map((first) => [
      first,
      ...all
        .filter(({ column }) => column.role === 'restatement')
        .filter(({ column }) => column.of?.includes(first.column.heading))
        .map(({ at, column }) => ({
          at,
          column: { ...first.column, unit: column.unit, scale: column.scale },
        })),
    ]);
  const counted: Source = {
    at: -1,
    column: { heading: '', role: 'value', indicator: mapping.countAs, unit: '' },
  };

  function record(row: RowContext, from: Origin, source: Source, first: boolean): StagedRecord {
    const { column } = source;
    const period = periodOf(row, column.period);
    const type = choiceIn(row, 'data_type');
    const quantity = source === counted ? undefined : valueIn(row, source, type);
    const { rest: named, unit: namedUnit } = indicatorIn(row);
    const given = (!column.indicator && namedUnit) || (column.unit ?? row.text('unit'));
    const unit =
      unitIn(row, source.at, column.times ? '' : given, quantity?.unit) ||
      (type === 'percent' ? '%' : '');
    const own = column.indicator || (named ? '' : column.heading);
    const indicator = named && own ? `${named} – ${textOf(own)}` : (named ?? textOf(own));
    if (quantity?.unit === '%') reader.inPoints.add(indicator);
    // A row's target, comparison and factor describe its main value, not the cost beside it.
    const main = first || column.period !== undefined;
    const comparison = main ? numberIn(row, 'comparison_value') : '';
    const factor = main ? numberIn(row, 'factor') : '';
    if (comparison && positions.has('comparison_set')) row.required('comparison_set');
    const comparedWith = mapping.columns[positions.get('comparison_value') ?? -1]?.heading ?? '';
    return {
      sheet: from.sheet,
      source_row: String(from.row),
      date: period?.date ?? '',
      end_date: period?.end ?? '',
      time: period?.time ?? '',
      segment: positions.has('segment')
        ? choiceIn(row, 'segment')
        : reader.segment(`${indicator} ${unit}`),
      sector: row.label('sector'),
      indicator: row.name(named ? 'indicator' : source.at, indicator),
      indicator_code: main ? row.text('indicator_code') : '',
      category: row.label('category'),
      sub_category: row.label('sub_category'),
      company: row.name('company', row.label('company')),
      department: row.name('department', row.label('department')),
      location: row.name('location', row.label('location')),
      data_type: quantity?.binary ? 'binary' : type || typeOf(unit),
      unit: textOf(unit),
      value: quantity?.value ?? '1',
      comparison_value: comparison,
      comparison_set: row.text('comparison_set') || (comparison && comparedWith),
      comparison_set_code: row.text('comparison_set_code'),
      factor_id: main ? row.text('factor_id') : '',
      factor,
      factor_unit: factor && factorUnitIn(row, unit),
      scope: positions.has('scope') ? choiceIn(row, 'scope') : reader.scope(indicator),
      target: main ? numberIn(row, 'target') : '',
      gender: genderIn(row),
      method: column.cumulative ? READING : (mapping.method ?? (column.since ? 'metered' : '')),
      supplier: row.label('supplier'),
      event: '',
      ...(positions.has('method') && { method: choiceIn(row, 'method') }),
      attributes: attributes.reduce((staged, { at, column: { heading } }) => {
        const text = textOf(row.cells[at]);
        return isMissing(text) ? staged : staged + stagedAttribute(heading, reader.label(at, text));
      }, ''),
    };
  }

  return ({ number, cells, origin }) => {
    const width = mapping.columns.length;
    if (cells.length > width && !isBlank(cells.slice(width))) {
      const reason = `The row has ${cells.length} cells, but there are ${width} headings. Put quotation marks round any cell that holds the separator`;
      return { records: [], problems: [{ column: '', reason }], missing: 0 };
    }
    const row = new RowContext(cells, mapping, positions, reader);
    const from = origin ? { ...origin, sheet: textOf(origin.sheet) } : { sheet, row: number };
    const records: StagedRecord[] = [];
    if (values.length === 0) records.push(record(row, from, counted, true));
    for (const [index, sources] of values.entries()) {
      const source = sources.find(({ at }) => hasValue(cells[at]));
      if (source) records.push(record(row, from, source, index === 0));
    }
    if (row.problems.length > 0) return { records: [], problems: row.problems, missing: 0 };
    return { records, problems: [], missing: Math.max(0, values.length - records.length) };
  };
}
