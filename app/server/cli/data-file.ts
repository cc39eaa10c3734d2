import { readFile, stat } from 'node:fs/promises';
import { formatRange, unitLabel } from 'tessera-esg/registry';
import type { Aggregation } from '../../contract/catalogue';
import { mappingSchema, type MappingHints } from '../../contract/data-set-mapping';
import type { Reading, Total } from '../../contract/data-set-preview';
import { guessMeanings } from '../features/data-sets';
import { messageOf, Refusal } from '../platform/errors';

const PROBLEMS_PRINTED = 20;

export async function oneFile(positionals: string[]): Promise<string> {
  const [path] = positionals;
  if (!path || positionals.length > 1) throw new Refusal('Name one file to read.');
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) throw new Refusal(`There is no file at ${path}.`);
  return path;
}

export async function readHints(path: string | undefined): Promise<MappingHints> {
  if (path === undefined) return {};
  try {
    return await mappingSchema.exact().validate(JSON.parse(await readFile(path, 'utf8')));
  } catch (error) {
    throw new Refusal(`The mapping in ${path} cannot be used: ${messageOf(error)}`);
  }
}

const placeOf = ({ row, sheet }: { row: number; sheet?: string }): string =>
  sheet ? `Row ${row} of ${sheet}` : `Row ${row}`;

export function isClean({ rejected, questions, records }: Reading): boolean {
  return rejected === 0 && questions.length === 0 && records > 0;
}

export function describeFaults({ rejected, rejectedRows, questions, records }: Reading): string[] {
  const printed = rejectedRows.slice(0, PROBLEMS_PRINTED);
  return [
    ...printed.flatMap(({ problems, ...place }) =>
      problems.map(({ reason }) => `${placeOf(place)}: ${reason}`),
    ),
    ...(rejected > printed.length ? [`${rejected - printed.length} more rows were rejected.`] : []),
    ...(records + rejected === 0 ? ['No row holds a value.'] : []),
    ...questions.map(({ key, text, choices }) => {
      const answers = choices.map(({ value }) => `{"${key}": "${value}"}`).join(' or ');
      return `Question: ${text} Answer in a --map file: ${answers || `{"${key}": "2024"}`}`;
    }),
  ];
}

function describeFigure({ sum, rows, level, median }: Total, aggregation?: Aggregation): string {
  const rounded = (value: number): number => Number(value.toFixed(4));
  if (aggregation === 'level') return `latest ${rounded(level)}`;
  if (aggregation === 'median') return `median ${rounded(median)}`;
  if (aggregation === 'mean' || aggregation === 'ratio')
    return `average ${rounded(Number(sum) / rows)}`;
  return `sum ${sum.replace(/\.?0+$/, '')}`;
}

export function describeReading(reading: Reading): string[] {
  const { accepted, rejected, from, to, totals, mapping, leftOutRows } = reading;
  const aggregations = new Map(guessMeanings(totals).map((each) => [each.name, each.aggregation]));
  const span = from && to ? `, covering ${formatRange([from, to])}` : '';
  return [
    `${accepted} rows accepted, ${rejected} rejected${span}`,
    ...totals.map((total) => {
      const { indicator, unit, rows } = total;
      const amount =
        `${describeFigure(total, aggregations.get(indicator))} ${unitLabel(unit ?? '')}`.trim();
      return `  ${indicator}: ${amount} in ${rows} ${rows === 1 ? 'record' : 'records'}`;
    }),
    ...mapping.columns.flatMap(({ heading, role, of = [] }) =>
      role === 'total' || role === 'restatement'
        ? [`Column "${heading}" is not counted again: a ${role} of ${of.join(', ')}`]
        : [],
    ),
    ...leftOutRows
      .slice(0, PROBLEMS_PRINTED)
      .map(({ reason, text, ...place }) => `${placeOf(place)} is left out as a ${reason}: ${text}`),
    ...describeFaults(reading),
  ];
}
