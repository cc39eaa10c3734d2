import {
  LineRuleType,
  Paragraph,
  ShadingType,
  SimpleField,
  Table,
  TableBorders,
  TableCell,
  TableLayoutType,
  TableRow,
  VerticalAlignTable,
  WidthType,
  type FileChild,
  type IRunOptions,
  type ITableCellOptions,
  type ITableRowOptions,
  type ParagraphChild,
} from 'docx';
import { CELL, COLORS, figureSize, TEXT_WIDTH, TONES } from '../look';
import { hasHeadings, type Callout, type Cell, type Headline, type Pages } from '../model';
import type { Table as TableBlock } from '../model';
import { rule } from './styles';
import { halves, paragraphOf, twips } from './text';

type Row = Omit<ITableRowOptions, 'children'> & { cells: ITableCellOptions[] };

/** A table this short is kept on one page. */
const FEW_ROWS = 8;

export const fill = (color: string): ITableCellOptions['shading'] => ({
  type: ShadingType.CLEAR,
  fill: color,
});

export function margins(down: number, across: number): ITableCellOptions['margins'] {
  return { top: twips(down), bottom: twips(down), left: twips(across), right: twips(across) };
}

/** An empty paragraph of an exact height. Word has no space after a table, and joins two that touch. */
export function gap(points: number): Paragraph {
  return new Paragraph({ spacing: { line: twips(points), lineRule: LineRuleType.EXACT } });
}

export function gridOf(shares: number[], rows: Row[], after = 10): FileChild[] {
  const widths = shares.map((share) => twips(share * TEXT_WIDTH));
  const table = new Table({
    width: { size: twips(TEXT_WIDTH), type: WidthType.DXA },
    columnWidths: widths,
    layout: TableLayoutType.FIXED,
    borders: TableBorders.NONE,
    rows: rows.map(
      ({ cells, ...row }) =>
        new TableRow({
          cantSplit: true,
          ...row,
          children: cells.map(
            (cell, at) =>
              new TableCell({ ...cell, width: { size: widths[at] ?? 0, type: WidthType.DXA } }),
          ),
        }),
    ),
  });
  return [table, gap(after)];
}

/** A field, which the word processor works out. Until it has, it shows the PDF's page. */
export function pageNumberOf(anchor: string, pages: Pages): ParagraphChild {
  return new SimpleField(`PAGEREF ${anchor} \\h`, String(pages.get(anchor) ?? ''));
}

export function tableOf(block: TableBlock, pages: Pages): FileChild[] {
  const { columns, rows } = block;
  const isHeaded = hasHeadings(block);
  function cellOf(cell: Cell, at: number, look: IRunOptions, keepNext: boolean): ITableCellOptions {
    const side = columns[at]?.figures ? 'right' : 'left';
    const options = { style: 'TableText', keepNext };
    const paragraph =
      typeof cell === 'string'
        ? paragraphOf(cell, { ...options, side, look })
        : new Paragraph({
            ...options,
            alignment: side,
            children: [pageNumberOf(cell.pageOf, pages)],
          });
    return {
      children: [paragraph],
      margins: margins(CELL.down, CELL.across),
      borders: { bottom: rule(0.5, COLORS.axisLine) },
    };
  }
  const headings: Row = {
    tableHeader: true,
    cells: columns.map(({ title }, at) => ({
      ...cellOf(title, at, { bold: true, color: COLORS.accent }, true),
      borders: { bottom: rule(1, COLORS.accent) },
      verticalAlign: VerticalAlignTable.BOTTOM,
    })),
  };
  const body = rows.map(({ cells, strong }, row): Row => {
    const keepNext = rows.length <= FEW_ROWS && row < rows.length - 1;
    const lookOf = (at: number): IRunOptions => ({
      ...(strong && { bold: true }),
      ...(!isHeaded && at === 0 && { color: COLORS.mutedText }),
    });
    return { cells: cells.map((cell, at) => cellOf(cell, at, lookOf(at), keepNext)) };
  });
  return gridOf(
    columns.map(({ share }) => share),
    isHeaded ? [headings, ...body] : body,
  );
}

export function headlineOf({ cells }: Headline): FileChild[] {
  const cellOf = (text: string, look: IRunOptions, isLabel: boolean): ITableCellOptions => ({
    children: [paragraphOf(text, { style: 'TableText', side: 'left', look, keepNext: isLabel })],
    shading: fill(COLORS.subtle),
    margins: { ...margins(9, 12), [isLabel ? 'bottom' : 'top']: twips(1), right: 0 },
    verticalAlign: VerticalAlignTable.BOTTOM,
  });
  const labels = cells.map(({ label }) =>
    cellOf(label, { size: halves(8), color: COLORS.mutedText }, true),
  );
  const figures = cells.map(({ text, tone = 'neutral' }, at) => {
    const size = halves(figureSize(text, at === 0));
    return cellOf(text, { size, color: TONES[tone], bold: at === 0 || tone !== 'neutral' }, false);
  });
  return gridOf(
    cells.map(({ share }) => share),
    [{ cells: labels }, { cells: figures }],
  );
}

export function calloutOf({ label, text, isWarning }: Callout): FileChild[] {
  const color = isWarning ? COLORS.warning : COLORS.mutedText;
  const cell: ITableCellOptions = {
    children: [
      paragraphOf(label, {
        style: 'TableText',
        look: { bold: true, color },
        spacing: { after: twips(2) },
      }),
      paragraphOf(text, { style: 'TableText' }),
    ],
    shading: fill(isWarning ? COLORS.warningFill : COLORS.subtle),
    margins: margins(7, 10),
    borders: { left: rule(2, color) },
  };
  return gridOf([1], [{ cells: [cell] }]);
}
