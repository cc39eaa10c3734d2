import type { DuckDBConnection } from '@duckdb/node-api';
import { TEMPLATE_HEADINGS } from '../../../../contract/data-set-mapping';
import { csvLine } from '../../../../contract/safe-csv';
import { templateUse } from '../guess/template';
import { sqlText } from './staged-file';
import { TextWriter } from './text-writer';

const HEADINGS = [
  ...TEMPLATE_HEADINGS,
  'End_Date',
  'Time',
  'Scope',
  'Target',
  'Gender',
  'Supplier',
];

function expressionFor(heading: string): string {
  const { role, field = 'value' } = templateUse(heading) ?? {};
  return role === 'value' ? `rtrim(rtrim(${field}::VARCHAR, '0'), '.')` : `${field}::VARCHAR`;
}

/** Writes the summarised records as a file in the template, with a column for each attribute. */
export async function writeCleanCsv(
  duckdb: DuckDBConnection,
  attributes: string[],
  path: string,
): Promise<void> {
  const expressions = [
    ...HEADINGS.map(expressionFor),
    ...attributes.map((name) => `attributes[${sqlText(name)}]`),
  ];
  const result = await duckdb.stream(`SELECT ${expressions.join(', ')} FROM activity`);
  const writer = new TextWriter(path);
  writer.write(csvLine([...HEADINGS, ...attributes]));
  for await (const rows of result.yieldRowsJson()) writer.write(rows.map(csvLine).join(''));
  writer.close();
}
