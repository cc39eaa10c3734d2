const storyNames: Record<string, string> = {
  Smallest: 'Smallest size',
  TenThousandRows: '10,000 rows',
  YourCsv: 'Your CSV',
};

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`;
const between = (least: number, most: number, noun: string): string =>
  least === most ? count(most, noun) : `${least} to ${most} ${noun}s`;

export const messages = {
  storyNames,
  story: 'Story',
  columns: 'Columns',
  rows: 'Rows',
  sample: 'Sample data',
  slots: 'Slots',
  nothingToDraw:
    'There are no figures here. A dashboard shows its own note in place of the widget.',
  badOptions: (cause: string): string => `These options are not valid: ${cause}`,
  notLoaded: 'Not loaded',
  badDefinition: (folder: string, cause: string): string =>
    `widgets/${folder}/definition.ts cannot be loaded: ${cause}`,
  options: 'Options',
  cardOptions: 'A dashboard adds the other card and filter options, which every widget shares.',
  examples: 'Examples',
  csv: {
    label: 'Paste CSV, or cells from a spreadsheet',
    open: 'Open a file',
    reset: 'Back to the sample',
    shape: (least: number, most: number, measures: number): string =>
      `This widget takes ${most > 0 ? `${between(least, most, 'column')} of labels, then ` : ''}` +
      `${between(1, measures, 'column')} of figures.`,
    help: [
      'Start with headings, with units in brackets: Gas (kWh).',
      'Write months as 2025-03. An empty cell is missing.',
      'A Target or Comparison column belongs to the figures before it.',
    ],
    empty: 'Paste a row of headings and at least one row of figures.',
    unreadable: (row: number, cause: string): string => `Row ${row} cannot be read: ${cause}.`,
    columns: (found: number): string =>
      `There ${found === 1 ? 'is' : 'are'} ${count(found, 'column')}.`,
    cells: (row: number, found: number, wanted: number): string =>
      `Row ${row} has ${count(found, 'cell')}, but the headings have ${wanted}.`,
    notNumber: (row: number, heading: string, cell: string): string =>
      `Row ${row}, column "${heading}": "${cell}" is not a number. Write it like 1234.5.`,
    repeated: (first: number, row: number): string =>
      `Rows ${first} and ${row} have the same labels. Combine them into one.`,
    years: (heading: string): string => `Column "${heading}" holds years, which are labels.`,
    oneRow: 'With no labels, there can be only one row of figures.',
  },
};
