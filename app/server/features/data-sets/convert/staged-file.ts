import type { DuckDBConnection } from '@duckdb/node-api';
import { ACTIVITY_COLUMNS } from '../../../platform/activity';

/** A checked record as text, with '' for null. Its keys must keep the activity file's order. */
export type StagedRecord = Record<keyof typeof ACTIVITY_COLUMNS, string>;

const isColumn = (name: string): name is keyof StagedRecord => name in ACTIVITY_COLUMNS;
export const STAGED_COLUMNS = Object.keys(ACTIVITY_COLUMNS).filter(isColumn);

// Cells never hold control characters, so these need no quoting.
export const BETWEEN_COLUMNS = '\t';
const BETWEEN_ENTRIES = '\x1e';

export const sqlText = (text: string): string => `'${text.replaceAll("'", "''")}'`;

export function stagedAttribute(heading: string, text: string): string {
  return `${heading}${BETWEEN_ENTRIES}${text}${BETWEEN_ENTRIES}`;
}

/** What one attribute added to the record, which is nothing if its cell was empty. */
export function attributeIn({ attributes }: StagedRecord, heading: string): string {
  const texts = attributes.split(BETWEEN_ENTRIES);
  const at = texts.findIndex((text, index) => index % 2 === 0 && text === heading);
  return at < 0 ? '' : stagedAttribute(heading, texts[at + 1] ?? '');
}

export function stagedLine(record: StagedRecord): string {
  return `${Object.values(record).join(BETWEEN_COLUMNS)}\n`;
}

export async function writeParquet(
  duckdb: DuckDBConnection,
  staged: string,
  parquet: string,
): Promise<void> {
  const columns = Object.entries({ ...ACTIVITY_COLUMNS, attributes: 'VARCHAR' })
    .map(([name, type]) => `'${name}': '${type}'`)
    .join(', ');
  const entries = `string_split(attributes, '${BETWEEN_ENTRIES}')`;
  await duckdb.run(`
    COPY (
      SELECT * REPLACE (
        CASE WHEN attributes IS NULL THEN MAP {}::${ACTIVITY_COLUMNS.attributes}
        ELSE map(${entries}[1:-2:2], ${entries}[2:-2:2]) END AS attributes
      )
      FROM read_csv(${sqlText(staged)}, auto_detect = false, header = false, quote = '',
        escape = '', delim = '${BETWEEN_COLUMNS}', new_line = '\\n', columns = {${columns}})
    ) TO ${sqlText(parquet)} (FORMAT parquet)`);
}
