import { DomUtils } from 'htmlparser2';
import type { QueryResult } from 'tessera-esg/registry';
import { rowsWithGaps } from '../../../../../widgets/kit/gaps';
import { amountText } from '../../../../contract/report-reading';
import type { Block } from '../model';
import { findAll, wordsIn, type Element } from './html';
import { tablesOf } from './tables';

/** For a widget that has no table of its own. */
export function resultTables(result: QueryResult): Block[] {
  const { groupings, measures } = result;
  return tablesOf({
    columns: [
      ...groupings.map(({ title }) => ({ title })),
      ...measures.map(({ title }) => ({ title, figures: true })),
    ],
    rows: rowsWithGaps(result).map(({ at, values, units }) => [
      ...groupings.map(({ categories }, column) => categories[at[column] ?? -1]?.label ?? ''),
      ...measures.map(({ unit, mixedUnits }, column) =>
        amountText({
          value: values[column] ?? null,
          unit: mixedUnits ? (units?.[column] ?? null) : unit,
        }),
      ),
    ]),
  });
}

/** For a view that is a table, with its pivot and its totals. */
export function htmlTables(table: Element): Block[] {
  const cellsOf = (row: Element): Element[] => findAll(row, 'th', 'td');
  const rowsIn = (...parts: string[]): Element[] =>
    findAll(table, ...parts).flatMap((part) => findAll(part, 'tr'));
  const titleOf = (heading: Element): string => {
    const [unit] = findAll(heading, 'small');
    if (unit) DomUtils.removeElement(unit);
    return unit ? `${wordsIn(heading)} (${wordsIn(unit)})` : wordsIn(heading);
  };
  const titles = rowsIn('thead').flatMap(cellsOf).map(titleOf);
  const rows = rowsIn('tbody', 'tfoot').map(cellsOf);
  return tablesOf(
    {
      columns: (rows[0] ?? []).map(({ name }, at) => ({
        title: titles[at] ?? '',
        figures: name === 'td',
      })),
      rows: rows.map((cells) =>
        cells.flatMap((cell) =>
          Array.from(
            { length: Number(cell.attribs.colSpan ?? cell.attribs.colspan ?? 1) },
            (_, at) => (at === 0 ? wordsIn(cell) : ''),
          ),
        ),
      ),
    },
    rowsIn('tfoot').length > 0,
  );
}
