import type { Field, Mapping } from '../../../../contract/data-set-mapping';
import { KnownCells, type Known } from './known-cells';
import { positionsOf } from './row-context';
import { attributeIn, BETWEEN_COLUMNS, STAGED_COLUMNS, type StagedRecord } from './staged-file';

/** Each of these comes from its own cell and no other. */
const LABELS: readonly Field[] = [
  'sector',
  'category',
  'sub_category',
  'company',
  'department',
  'location',
  'supplier',
];
const PERIOD = ['date', 'end_date', 'time'];

/** Columns whose cells decide some fields of a record, whatever the row's other cells are. */
export class Part {
  readonly cells: KnownCells;
  /** Its stretches of a staged line, each made of the texts that these give. */
  readonly stretches: ((record: StagedRecord) => string)[][] = [];
  /** For the row in hand: its cells, and where the next of their stretches lies. */
  known: Known | undefined;
  next = 0;

  constructor(columns: number[]) {
    this.cells = new KnownCells(columns);
  }

  keep(record: StagedRecord): number | undefined {
    return this.cells.keepTexts(
      this.stretches.map((stretch) => stretch.map((textIn) => textIn(record)).join('')),
    );
  }
}

/** A field that each record has for itself: its row's number, or a figure. */
export class Own {
  text = '';
}

/**
 * What gives each stretch of a staged line, in order. The period comes from the dates, and each
 * label from its cell. All else is the record's meaning, which the remaining labels decide together.
 */
export function stretchesOf(mapping: Mapping, owns: Map<string, Own>): (Part | Own)[] {
  const columns = mapping.columns.map((column, at) => ({ ...column, at }));
  const labels = columns.filter(({ role }) => role === 'label');
  const partOf = (some: typeof columns): Part => new Part(some.map(({ at }) => at));
  const period = partOf(columns.filter(({ role }) => role === 'date'));
  const meaning = partOf(labels.filter(({ field }) => field && !LABELS.includes(field)));
  const givers = new Map<string, Part | Own>([...owns]);
  for (const name of PERIOD) givers.set(name, period);
  for (const [field, at] of positionsOf(mapping)) {
    if (LABELS.includes(field)) givers.set(field, new Part([at]));
  }

  const order: (Part | Own)[] = [];
  function add(part: Part, textIn: (record: StagedRecord) => string): void {
    if (order.at(-1) !== part) {
      order.push(part);
      part.stretches.push([]);
    }
    part.stretches.at(-1)?.push(textIn);
  }
  /** It joins the stretch before it, if it can. */
  function addFixed(text: string): void {
    const last = order.at(-1);
    add(last instanceof Part ? last : meaning, () => text);
  }
  for (const name of STAGED_COLUMNS.filter((each) => each !== 'attributes')) {
    const giver = givers.get(name) ?? meaning;
    if (giver instanceof Own) order.push(giver);
    else add(giver, (record) => record[name]);
    addFixed(BETWEEN_COLUMNS);
  }
  for (const { at, heading } of labels.filter(({ field }) => !field)) {
    add(new Part([at]), (record) => attributeIn(record, heading));
  }
  addFixed('\n');
  return order;
}
