import type { Field, Mapping } from '../../../../contract/data-set-mapping';
import { textOf, type Cell } from '../read/table';
import { Fault, type CellReader } from './cell-reader';

export interface Problem {
  /** The heading, or '' when the row as a whole is at fault. */
  column: string;
  reason: string;
  /** What the cell holds, where one cell is at fault. */
  value?: string;
}

/** Names are indexed, and PostgreSQL indexes at most 2,704 bytes. */
const LONGEST_NAME = 800;

/** Where each field's column stands. */
export type Positions = Map<Field, number>;

export function positionsOf({ columns }: Mapping): Positions {
  return new Map(
    columns.flatMap(({ role, field }, at) =>
      field && ['date', 'label', 'value'].includes(role) ? [[field, at] as const] : [],
    ),
  );
}

/** One row while it is being read: its cells by field, and the problems found so far. */
export class RowContext {
  readonly problems: Problem[] = [];

  constructor(
    readonly cells: Cell[],
    readonly mapping: Mapping,
    readonly positions: Positions,
    readonly reader: CellReader,
  ) {}

  text(field: Field): string {
    const at = this.positions.get(field);
    return at === undefined ? '' : textOf(this.cells[at]);
  }

  label(field: Field): string {
    return this.reader.label(this.positions.get(field) ?? 0, this.text(field));
  }

  /** The name of an indicator or a place, which the catalogue will keep. */
  name(where: Field | number, text: string): string {
    if (text.length > LONGEST_NAME)
      this.reject(where, `is too long for a name, which may have ${LONGEST_NAME} characters`);
    return text;
  }

  /** Notes a problem with a field's column, or with the column at a position. */
  reject(where: Field | number, text: string): undefined {
    const at = typeof where === 'number' ? where : this.positions.get(where);
    const column = this.mapping.columns[at ?? -1]?.heading ?? String(where);
    const reason = `${column.replaceAll('_', ' ')} ${text}`;
    if (!this.problems.some((problem) => problem.column === column)) {
      this.problems.push({
        column,
        reason,
        ...(at !== undefined && { value: textOf(this.cells[at]) }),
      });
    }
    return undefined;
  }

  required(field: Field): string | undefined {
    return this.text(field) || this.reject(field, 'is not allowed to be empty');
  }

  accept<Value>(where: Field | number, result: Value | Fault): Value | undefined {
    return result instanceof Fault ? this.reject(where, result.text) : result;
  }
}
