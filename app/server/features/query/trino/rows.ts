import type { Page } from '../../../platform/trino';
import type { Row } from '../sql';

function textOf(value: Page['data'][number][number] | undefined, type: string): string | null {
  if (value === null || value === undefined) return null;
  return type.startsWith('time')
    ? String(value).replace(/\.0+$|(?<=\.\d*[1-9])0+$/, '')
    : String(value);
}

/** Each value as the text that DuckDB would give. */
export function rowsIn({ columns, data }: Page): Row[] {
  return data.map((values) => {
    const row: Row = {};
    columns.forEach(({ name, type }, at) => (row[name] = textOf(values[at], type)));
    return row;
  });
}
