import type { TextTable } from 'tessera-esg/registry';
import { widest } from '../../../../../widgets/kit/text';
import { CELL, TEXT_WIDTH } from '../look';
import { plain, type Block, type Table } from '../model';
import { words } from '../words';

const MOST_ROWS = 500;
/** A column of words that needs more than this wraps. */
const WIDEST_WORDS = 170;
/** One that needs less than this never does. */
const NARROW = 80;

const total = (widths: number[]): number => widths.reduce((sum, width) => sum + width, 0);

/** With columns as wide as their content. Those that do not fit go on below, beside the names again. */
export function tablesOf({ columns, rows }: TextTable, endsInTotal = false): Block[] {
  const shown = rows.slice(0, MOST_ROWS);
  const measured = columns.map((column, at) => {
    const texts = [...column.title.split(' '), ...shown.map((row) => row[at] ?? '')];
    const needed = widest(texts, { size: CELL.size, weight: 600 }) + 2 * CELL.across + 2;
    const heading = Math.min(90, widest([column.title], { size: CELL.size }) + 2 * CELL.across);
    const width = Math.min(WIDEST_WORDS, Math.max(needed, heading));
    return { ...column, at, width, isRigid: column.figures || width <= NARROW };
  });
  const names = measured.slice(
    0,
    Math.max(
      0,
      measured.findIndex(({ figures }) => figures),
    ),
  );
  const fits = (piece: typeof measured): boolean =>
    // Names can wrap, so they give way first.
    total(piece.map(({ width, isRigid }) => (isRigid ? width : Math.min(width, 100)))) <=
    TEXT_WIDTH;

  const pieces = [[...names]];
  for (const column of measured.slice(names.length)) {
    const last = pieces.at(-1) ?? [];
    if (last.length === names.length || fits([...last, column])) last.push(column);
    else pieces.push([...names, column]);
  }
  const tables = pieces.map((piece): Table => {
    const all = total(piece.map(({ width }) => width));
    const fixed = total(piece.map(({ width, isRigid }) => (isRigid ? width : 0)));
    const squeezes = all > TEXT_WIDTH && fixed < TEXT_WIDTH * 0.9;
    const shareOf = ({ width, isRigid }: (typeof piece)[number]): number => {
      if (!squeezes) return width / all;
      return isRigid ? width / TEXT_WIDTH : (width / (all - fixed)) * (1 - fixed / TEXT_WIDTH);
    };
    return {
      kind: 'table',
      columns: piece.map((one) => ({
        title: one.title,
        figures: one.figures,
        share: shareOf(one),
      })),
      rows: shown.map((row, at) => ({
        cells: piece.map((column) => row[column.at] ?? ''),
        strong: endsInTotal && at === rows.length - 1,
      })),
    };
  });
  const isCut = shown.length < rows.length;
  return isCut ? [...tables, plain(words.firstRows(shown.length, rows.length), 'note')] : tables;
}

/** Labels and their values. One with no value is left out. */
export function factsTable(facts: [label: string, value: string | undefined][]): Table {
  return {
    kind: 'table',
    columns: [0.26, 0.74].map((share) => ({ title: '', share })),
    rows: facts.flatMap(([label, value]) => (value ? [{ cells: [label, value] }] : [])),
  };
}
