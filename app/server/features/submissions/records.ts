import { findUnit } from 'tessera-esg/registry';
import { TEMPLATE_HEADINGS } from '../../../contract/data-set-mapping';
import { SCOPE3_CATEGORIES } from '../../../contract/factors';
import { BYTE_ORDER_MARK, csvLine } from '../../../contract/safe-csv';
import { categoryOf } from '../../../contract/submission-figures';
import { reviewLink, type Round } from '../../../contract/submissions';
import type { WrittenFile } from '../data-sets';
import type { Asked } from './requests';

// Names of their own keep a supplier's figures out of every indicator of the organisation's.
const EMISSIONS = 'Emissions reported by suppliers';
const OTHER = 'Supplier figure:';

const LABELS = ['End_Date', 'Scope', 'Scope 3 category', 'Supplier', 'Contributor', 'Event'];
/** They stay in the file, for whoever checks it, and make no part of a record. */
const WORKINGS = ['Reported figure', 'Reported unit', 'Share (%)', 'Basis', 'Submission', 'Round'];
const HEADINGS = [...TEMPLATE_HEADINGS, ...LABELS, ...WORKINGS];

type Cells = Record<string, string | number | undefined>;

/** Some measures, such as energy, take every record in their kind of unit. */
const unitApart = (unit: string): string =>
  findUnit(unit) && unit !== '%' ? `${unit} (supplier)` : unit;

function cellsOf(figure: Round['figures'][number], { share, basis }: Round): Cells {
  const { name, unit, value, attributed } = figure;
  if (attributed === null)
    return { Indicator: `${OTHER} ${name}`, Data: value, Data_Unit: unitApart(unit) };
  const category = categoryOf(figure);
  return {
    Segment: 'environment',
    Indicator: EMISSIONS,
    Indicator_Code: 'emissions',
    Category: SCOPE3_CATEGORIES[category - 1],
    Sub_Category: name,
    Data: attributed,
    Data_Unit: 'tCO2e',
    Scope: 3,
    'Scope 3 category': category,
    'Reported figure': value,
    'Reported unit': unit,
    'Share (%)': share,
    Basis: basis,
  };
}

/** An accepted round as a file in the template. */
export function fileOf(asked: Asked, round: Round): WrittenFile {
  const { id, supplier_name: supplier, event } = asked;
  const shared: Cells = {
    Date: round.from,
    End_Date: round.to,
    Sector: 'Supply chain',
    Supplier: supplier,
    Contributor: supplier,
    Event: event,
    Submission: reviewLink(id),
    Round: round.number,
  };
  const rows = round.figures.map((figure) => ({ ...shared, ...cellsOf(figure, round) }));
  const lines = [HEADINGS, ...rows.map((row) => HEADINGS.map((heading) => row[heading] ?? ''))];
  return {
    fileName: `${supplier}, ${event}.csv`.replace(/[\p{Cc}/\\]/gu, ' '),
    csv: BYTE_ORDER_MARK + lines.map(csvLine).join(''),
    description: `Submitted by ${supplier} for ${event}, round ${round.number}`,
    documentType: 'supplier_submission',
    hints: {
      headerRow: 1,
      decimalMark: '.',
      method: 'supplier',
      people: { on: false },
      columns: WORKINGS.map((heading) => ({ heading, role: 'ignored', reason: 'housekeeping' })),
    },
    records: rows.length,
    // Only sums become energy or emissions, and only a code joins a total such as water use.
    meaningOf: (name) =>
      name === EMISSIONS
        ? { aggregation: 'sum', code: 'emissions', goodDirection: 'down' }
        : {
            aggregation: 'mean',
            code: null,
            percentScale: 'points',
            numerator: null,
            denominator: null,
          },
  };
}
