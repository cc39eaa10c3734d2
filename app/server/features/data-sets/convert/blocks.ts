import type { Mapping } from '../../../../contract/data-set-mapping';
import { namesItself } from '../guess/guess-values';
import { splitHeading } from '../guess/split-heading';
import { nameInTitle } from '../guess/title-name';
import { anyQuantity, isMissing } from '../read/numbers';
import { isBlank, textOf, type Row } from '../read/table';
import { quoted } from './cell-reader';
import { lacksDates } from './row-period';

/** A further table under the first: how to read its rows, or why they cannot be read. */
export type Block = { mapping: Mapping } | { fault: string };

const yearsIn = (text: string): string[] => text.match(/(?<!\d)(19|20)\d\d(?!\d)/g) ?? [];

const unreadable = (what: string): Block => ({
  fault: `The row is in another table, ${what}. Put that table in a file of its own`,
});

function blockUnder(title: string, mapping: Mapping, titles: string[]): Block {
  if (titles.includes(title) || /^page \d|\bcont(inued|'?d)\b/i.test(title)) return { mapping };
  const otherYear = yearsIn(title).some((year) => !titles.join(' ').includes(year));
  if (otherYear && lacksDates(mapping)) return unreadable(`under ${quoted(title)}`);

  const values = mapping.columns.filter(({ role, field }) => role === 'value' && !field);
  if (values.every(namesItself)) return { mapping };
  const [name, { unit }] = [nameInTitle(title), splitHeading(title)];
  const namedByRow = mapping.columns.some(({ field }) => field === 'indicator');
  const sameName = !name || titles.some((first) => nameInTitle(first) === name);
  if (!unit) return namedByRow || sameName ? { mapping } : unreadable(`under ${quoted(title)}`);
  const columns = mapping.columns.map((column) => {
    if (!values.includes(column) || namesItself(column)) return column;
    const indicator = column.indicator && (sameName ? column.indicator : name);
    return { ...column, indicator, unit: column.unit === undefined ? undefined : unit };
  });
  return { mapping: { ...mapping, columns } };
}

/** Shown each row in turn, and whether blank ones came before it, it returns the block that the row starts, if it starts one. */
export function blockFinder(
  mapping: Mapping,
  titles: string[],
): (row: Row, afterGap: boolean, repeatsHeadings: boolean) => Block | undefined {
  const { columns } = mapping;
  let title = '';
  return ({ number, cells }, afterGap, repeatsHeadings) => {
    const above = title;
    const first = textOf(cells[0]);
    const alone = columns.length > 1 && !textOf(cells[1]) && isBlank(cells.slice(2));
    title = alone && columns[0]?.role !== 'value' ? first : '';
    if (repeatsHeadings) return above ? blockUnder(above, mapping, titles) : undefined;
    if (alone) {
      const titled = title && afterGap && splitHeading(title).unit;
      return titled ? blockUnder(title, mapping, titles) : undefined;
    }
    if (!(above || afterGap) || mapping.headerRows > 1) return undefined;
    const words = cells.filter(
      (cell, at) => columns[at]?.role === 'value' && !isMissing(textOf(cell)) && !anyQuantity(cell),
    );
    const heads = first === columns[0]?.heading && (words.length > 0 || above !== '');
    return heads ? unreadable(`with other headings in row ${number}`) : undefined;
  };
}
