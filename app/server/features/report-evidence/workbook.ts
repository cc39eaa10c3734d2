export type Cell = string | number | null | undefined;
export type Sheets = Record<string, Cell[][]>;

const WIDTH = { least: 12, most: 60 };
/** A spreadsheet's own limit. */
const LONGEST_CELL = 32_767;

export async function toWorkbook(sheets: Sheets): Promise<Uint8Array> {
  const { utils, write } = await import('@e965/xlsx');
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets)) {
    // The text format keeps a label from becoming a formula even when someone edits it.
    const cells = rows.map((row) =>
      row.map((cell) =>
        typeof cell === 'string' ? { t: 's', v: cell.slice(0, LONGEST_CELL), z: '@' } : cell,
      ),
    );
    const sheet = utils.aoa_to_sheet(cells);
    sheet['!cols'] = rows[0]?.map((_, at) => {
      const longest = rows.reduce((most, row) => Math.max(most, `${row[at] ?? ''}`.length), 0);
      return { wch: Math.min(WIDTH.most, Math.max(WIDTH.least, longest + 2)) };
    });
    utils.book_append_sheet(book, sheet, name);
  }
  return write(book, { type: 'buffer', bookType: 'xlsx', compression: true });
}
