import { TEMPLATE_HEADINGS } from '../../../../contract/data-set-mapping';
import type { Cell, Table } from '../read/table';
import type { Figure } from './figure';

const HEADINGS = [...TEMPLATE_HEADINGS, 'End_Date', 'Gender'] as const;

type Cells = Partial<Record<(typeof HEADINGS)[number], Cell>>;

function cellsOf({ indicator, from, date, ...figure }: Figure): Cells {
  return {
    Segment: 'social',
    Sector: 'People',
    Date: from ?? date,
    End_Date: from && date,
    Indicator: indicator.name,
    Indicator_Code: indicator.key,
    Category: figure.category,
    Sub_Category: figure.group,
    Company: figure.company,
    Department: figure.department,
    Location: figure.location,
    Gender: figure.gender,
    Data: figure.value,
    Data_Unit: indicator.meaning.unit ?? '',
  };
}

/** The figures in the template. Its sheet's name says that its rows are not the file's. */
export function totalsTable(figures: Figure[]): Table {
  return {
    sheet: 'People totals',
    sheets: [],
    async scan(visit, report) {
      if (visit({ number: 1, cells: [...HEADINGS] }) === false) return;
      // With every person rejected, a row without a value still lets the preview say why.
      for (const [at, figure] of (figures.length > 0 ? figures : [undefined]).entries()) {
        const row: Cells = figure ? cellsOf(figure) : { Segment: 'social', Sector: 'People' };
        const cells = HEADINGS.map((heading) => row[heading] ?? '');
        if (visit({ number: at + 2, cells }) === false) return;
        if (at % 5000 === 0) report?.(at / Math.max(1, figures.length));
      }
    },
  };
}
