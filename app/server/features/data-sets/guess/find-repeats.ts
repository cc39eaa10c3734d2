import { unitOf } from 'tessera-esg/registry';
import type { ColumnMapping } from '../../../../contract/data-set-mapping';
import { anyPeriod } from '../read/periods';

export interface Measured {
  column: ColumnMapping;
  /** The heading without its unit and period, in lower case. */
  name: string;
  numbers: (number | undefined)[];
}

const SAYS_TOTAL =
  /\b(sub)?totals?\b|\b(generated|arisings?|overall|all|sum|combined|ytd|annual|footprint)\b|^((gross|ghg|carbon) )*emissions$|\bscopes? 1 ?([-–+&,]|and|to) ?(scope )?[23]/;
const AGREEING_SHARE = 0.9;
/** Without a heading that says so, a few rows could add up by chance. */
const ROWS_TO_BE_SURE = 8;
const ROWS_COMPARED = 400;

const kindOf = ({ column }: Measured): string => unitOf(column.unit ?? '').kind;
const sizeOf = ({ column }: Measured): number => Number(unitOf(column.unit ?? '').size);
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

/** Half of the last digit shown: what rounding alone can explain. */
function roundingOf(measured: Measured): number {
  const shown = measured.numbers.slice(0, 50).map((value) => String(value).split('.')[1]?.length);
  return 0.5 * 10 ** -Math.max(0, ...shown.map((decimals) => decimals ?? 0)) * sizeOf(measured);
}

/** How many different figures of `whole` the parts add up to; 0 when too many rows disagree. */
function agreement(whole: Measured, parts: Measured[], share = AGREEING_SHARE): number {
  const rows = [...whole.numbers.keys()]
    .filter((row) => whole.numbers[row])
    .slice(0, ROWS_COMPARED);
  const converted = parts.some((part) => sizeOf(part) !== sizeOf(whole));
  const rounding = converted ? sum([whole, ...parts].map(roundingOf)) : roundingOf(whole);
  const agreed = new Set<number>();
  let misses = 0;
  for (const row of rows) {
    if (parts.length === 1 && parts[0]?.numbers[row] === undefined) continue;
    const expected = (whole.numbers[row] ?? 0) * sizeOf(whole);
    const actual = sum(parts.map((part) => (part.numbers[row] ?? 0) * sizeOf(part)));
    const size = Math.abs(expected);
    const allowed = size * 0.005 + Math.min(rounding, size * (parts.length === 1 ? 0.5 : 0.1));
    if (Math.abs(expected - actual) <= allowed) agreed.add(expected);
    else if (++misses > rows.length * (1 - share)) return 0;
  }
  return agreed.size;
}

/** Gas in m³ and in kWh: different kinds, one name, and a steady ratio. */
function proportional(a: Measured, b: Measured): boolean {
  const kinds = [kindOf(a), kindOf(b)];
  if (a.name !== b.name || !kinds.includes('energy')) return false;
  if (!kinds.includes('volume') && !kinds.includes('mass')) return false;
  const ratios = a.numbers.flatMap((value, row) => {
    const other = b.numbers[row];
    return value && other ? [value / other] : [];
  });
  return ratios.length > 1 && Math.max(...ratios) / Math.min(...ratios) < 1.1;
}

function restates(later: Measured, earlier: Measured): boolean {
  if (later.column.period !== earlier.column.period) return false;
  if (kindOf(later) !== kindOf(earlier)) return proportional(later, earlier);
  if (later.column.unit === earlier.column.unit) return false;
  const alike = later.name === earlier.name || !later.name;
  return agreement(later, [earlier]) >= (alike ? 1 : 3);
}

/** The runs of neighbours that could add up to `whole`, longest first. */
function* candidateParts(whole: Measured, columns: Measured[]): Generator<Measured[]> {
  const sameKind = columns.filter((other) => kindOf(other) === kindOf(whole));
  const lastWord = ({ name }: Measured): string | undefined => name.split(' ').at(-1);
  const families = [
    sameKind.filter(({ column }) => column.period === whole.column.period),
    sameKind.filter((other) => lastWord(other) === lastWord(whole)),
    sameKind,
  ];
  for (const family of families) {
    const at = family.indexOf(whole);
    yield family.toSpliced(at, 1);
    for (let from = 0; from < at - 1; from++) yield family.slice(from, at);
    for (let to = family.length; to > at + 2; to--) yield family.slice(at + 1, to);
  }
  if (!SAYS_TOTAL.test(whole.name) || sameKind.length < 4) return;
  // One neighbour may be an alternative, as market-based emissions are to location-based.
  for (const odd of sameKind) yield sameKind.filter((other) => other !== whole && other !== odd);
}

/** A year can be the sum of its months, but March is never the sum of January and February. */
function withinPeriod(part: Measured, whole: Measured): boolean {
  const [inner, outer] = [part, whole].map(({ column }) => anyPeriod(column.period ?? ''));
  if (!whole.column.period || part.column.period === whole.column.period) return true;
  if (!inner || !outer) return false;
  return inner.date >= outer.date && (inner.end ?? inner.date) <= (outer.end ?? outer.date);
}

function partsOf(whole: Measured, columns: Measured[]): Measured[] | undefined {
  const said = SAYS_TOTAL.test(whole.name);
  const total = (each: Measured): number => sum(each.numbers.map((n) => n ?? 0)) * sizeOf(each);
  for (const [index, candidates] of [...candidateParts(whole, columns)].entries()) {
    const everyOther = index === 0;
    if (!candidates.every((part) => withinPeriod(part, whole))) continue;
    const parts = candidates.filter(({ numbers }) => numbers.some(Boolean));
    if (parts.length < (said && candidates.length > 1 ? 1 : 2)) continue;
    const spansPeriods = parts.some(({ column }) => column.period !== whole.column.period);
    if (agreement(whole, parts) >= (said || spansPeriods ? 1 : ROWS_TO_BE_SURE)) return parts;
    // Waste can be generated under one type and treated under another, yet balance overall.
    if (said && everyOther && Math.abs(sum(parts.map(total)) / total(whole) - 1) < 0.005) {
      return parts;
    }
  }
  // A column that is only called Total is one, though some of its rows were added up wrongly.
  const others = columns.filter((other) => other !== whole && kindOf(other) === kindOf(whole));
  const onlyTotal = /^(grand |sub-?)?total$/.test(whole.name) && others.length > 1;
  if (onlyTotal && agreement(whole, others, 0.5) > 0) return others;
  const periods = columns.filter(({ column }) => column.period);
  const bare = /^(grand |annual |year )?total$|^ytd$/.test(whole.name) && !whole.column.period;
  return bare && periods.length > 1 ? periods : undefined;
}

/** Finds, from the numbers, the columns that would count something twice, and gives them a role. */
export function markRepeats(measured: Measured[]): void {
  const counted = (): Measured[] => measured.filter(({ column }) => column.role === 'value');
  for (const later of measured) {
    const earlier = counted()
      .filter((other) => measured.indexOf(other) < measured.indexOf(later))
      .find((other) => restates(later, other));
    if (!earlier) continue;
    Object.assign(later.column, { role: 'restatement', of: [earlier.column.heading] });
  }
  for (const whole of counted()) {
    const parts = whole.column.unit === '%' ? undefined : partsOf(whole, counted());
    if (!parts) continue;
    Object.assign(whole.column, { role: 'total', of: parts.map(({ column }) => column.heading) });
  }
}
