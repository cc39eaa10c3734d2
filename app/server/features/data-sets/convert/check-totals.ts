import { formatNumber, unitOf } from 'tessera-esg/registry';
import type { DecimalMark, Mapping } from '../../../../contract/data-set-mapping';
import { soundsLikeRate } from '../guess/guess-meaning';
import { Convention } from '../read/convention';
import { readQuantity } from '../read/numbers';
import { placeOf, textOf, type Cell, type Row } from '../read/table';

/** How the file's own totals compare with our sums. */
export interface TotalChecks {
  agreeing: number;
  faults: string[];
  /** The numbers of the total rows that agree, and that add up more than one row. */
  sums?: number[];
}

/** Visits the rows of data and the total rows, in the file's order. */
export type BodyScan = (visit: (row: Row, isTotal: boolean) => void) => Promise<void>;

/** For each column of figures a sum, and last the number of rows in them. */
type Sums = number[];

export const MOST_TOTAL_ROWS = 5000;
const NEIGHBOURS = 300;
const MOST_FAULTS = 10;
const SAYS_TOTAL = /total|^all\b|^overall/i;

/** Rounded parts need not add up exactly to their rounded total. */
function agrees(stated: number, sum: number, parts: number): boolean {
  const lastDigit = 10 ** -(String(stated).split('.')[1]?.length ?? 0);
  const rounding = Math.min((lastDigit * (parts + 1)) / 2, Math.abs(stated) * 0.001);
  return Math.abs(stated - sum) <= Math.max(rounding, lastDigit / 2) + Math.abs(stated) * 1e-12;
}

function numberReader(mark: DecimalMark): (cell: Cell | undefined) => number {
  const marks = new Convention(mark);
  return (cell) => Number(readQuantity(cell ?? '', marks)?.value ?? NaN);
}

/** Compares each total row with the rows before it, those after it, and those with its labels. */
export async function checkTotalRows(
  totals: Row[],
  { columns }: Mapping,
  mark: DecimalMark,
  scan: BodyScan,
): Promise<TotalChecks> {
  const checks: Required<TotalChecks> = { agreeing: 0, faults: [], sums: [] };
  if (totals.length === 0 || totals.length > MOST_TOTAL_ROWS) return checks;
  const numberIn = numberReader(mark);
  const all = columns.map((column, at) => ({ ...column, at }));
  const amounts = all
    .filter(({ role, field }) => (role === 'value' && !field) || role === 'total')
    .filter(({ unit = '', indicator = '' }) => !/[%/]/.test(unit) && !soundsLikeRate(indicator));
  const naming = all.filter(({ role }) => role === 'label' || role === 'date').map(({ at }) => at);
  const labelsOf = ({ cells }: Row): number[] =>
    naming.filter((at) => textOf(cells[at]) && !SAYS_TOTAL.test(textOf(cells[at])));
  const keyOf = ({ cells }: Row, labels: number[]): string =>
    labels.map((at) => `${at} ${textOf(cells[at]).toLowerCase()}`).join('\n');

  const nothing = (): Sums => Array.from({ length: amounts.length + 1 }, () => 0);
  const shapes = [...new Map(totals.map(labelsOf).map((each) => [each.join(), each])).values()];
  const labelled = new Map(totals.map((row) => [keyOf(row, labelsOf(row)), nothing()]));
  const running = nothing();
  /** The running sums at the start, at each total row and at the end. */
  const marks = [nothing()];
  await scan((row, isTotal) => {
    if (isTotal) return void marks.push([...running]);
    const figures = [...amounts.map(({ at }) => numberIn(row.cells[at]) || 0), 1];
    for (const sums of [running, ...shapes.map((labels) => labelled.get(keyOf(row, labels)))]) {
      if (sums) for (const [at, figure] of figures.entries()) sums[at] = (sums[at] ?? 0) + figure;
    }
  });
  marks.push(running);

  for (const [index, row] of totals.entries()) {
    if (row.cells.some((cell) => /^average$/i.test(textOf(cell)))) continue;
    const here = marks[index + 1] ?? running;
    const between = (other: Sums, after: boolean): Sums =>
      here.map((sum, at) => (sum - (other[at] ?? 0)) * (after ? -1 : 1));
    const stated = amounts
      .map(({ at, heading }, column) => ({ heading, column, figure: numberIn(row.cells[at]) }))
      .filter(({ figure }) => !Number.isNaN(figure));
    const distance = (sums: Sums): number =>
      stated.reduce((all, { column, figure }) => all + Math.abs(figure - (sums[column] ?? 0)), 0);
    const [nearest] = [
      running,
      between(nothing(), false),
      labelled.get(keyOf(row, labelsOf(row))) ?? running,
      ...marks.slice(Math.max(0, index - NEIGHBOURS), index + 1).map((one) => between(one, false)),
      ...marks.slice(index + 2, index + NEIGHBOURS).map((one) => between(one, true)),
    ]
      .filter((sums) => sums.at(-1))
      .map((sums) => ({ sums, off: distance(sums) }))
      .sort((a, b) => a.off - b.off);
    if (!nearest || stated.length === 0) continue;
    const sumOf = (column: number): number => nearest.sums.at(column) ?? 0;
    const wrong = stated.find(({ column, figure }) => !agrees(figure, sumOf(column), sumOf(-1)));
    if (!wrong && sumOf(-1) > 1 && stated.some(({ figure }) => figure))
      checks.sums.push(row.number);
    if (!wrong) checks.agreeing++;
    else if (checks.faults.length < MOST_FAULTS) {
      checks.faults.push(
        `The total in ${placeOf(row)} gives ${formatNumber(wrong.figure)} for "${wrong.heading}", but its rows add up to ${formatNumber(sumOf(wrong.column))}. The rows are what counts.`,
      );
    }
  }
  return checks;
}

/** Compares each total column with the columns that it adds up, over the whole file. */
export async function checkTotalColumns(
  { columns }: Mapping,
  mark: DecimalMark,
  scan: BodyScan,
): Promise<TotalChecks> {
  const numberIn = numberReader(mark);
  const all = columns.map((column, at) => ({
    ...column,
    at,
    size: Number(unitOf(column.unit ?? '').size) * (column.scale ?? 1),
  }));
  const wholes = all
    .filter(({ role, of }) => role === 'total' && of?.length)
    .map((whole) => {
      const parts = all.filter(({ heading }) => whole.of?.includes(heading));
      return { ...whole, parts, stated: 0, sum: 0, cells: 0, firstWrong: '' };
    });
  if (wholes.length === 0) return { agreeing: 0, faults: [] };
  await scan((row, isTotal) => {
    for (const whole of isTotal ? [] : wholes) {
      const stated = numberIn(row.cells[whole.at]);
      if (Number.isNaN(stated)) continue;
      const sum = whole.parts.reduce(
        (soFar, { at, size }) => soFar + ((numberIn(row.cells[at]) || 0) * size) / whole.size,
        0,
      );
      if (!whole.firstWrong && !agrees(stated, sum, whole.parts.length)) {
        whole.firstWrong = placeOf(row);
      }
      whole.stated += stated;
      whole.sum += sum;
      whole.cells += whole.parts.length;
    }
  });
  const wrong = wholes.filter(
    ({ firstWrong, stated, sum, cells }) =>
      firstWrong && !agrees(Number(stated.toFixed(2)), sum, cells),
  );
  return {
    agreeing: wholes.length - wrong.length,
    // A table of years has a total for each, and the latest speaks for the rest.
    faults: wrong.slice(-1).map(({ heading, stated, sum, firstWrong }) => {
      const others = wrong.slice(0, -1).map((other) => `"${other.heading}"`);
      const [given, ours] = [stated, sum].map((figure) => figure.toLocaleString('en'));
      const more =
        others.length > 0 ? ` These differ too: ${others.slice(-MOST_FAULTS).join(', ')}.` : '';
      return `The column "${heading}" comes to ${given}, but its parts add up to ${ours}. They first differ in ${firstWrong}. The parts are what counts.${more}`;
    }),
  };
}
