// Every value that reaches a statement goes through `text` or is a number. Values are written out
// rather than bound, so that a statement is its own cache key.

/** A row of a statement's answer, with every value as exact text. */
export type Row = Record<string, string | null | undefined>;

const MOST_RANGES = 6;

export function text(value: string): string {
  const parts = value.split('\0').map((part) => `'${part.replaceAll("'", "''")}'`);
  return parts.length > 1 ? `(${parts.join(' || chr(0) || ')})` : parts.join('');
}

export function literal(value: string | number | null): string {
  return typeof value === 'string' ? text(value) : String(value ?? 'NULL');
}

export function day(iso: string): string {
  return `CAST(${text(iso.slice(0, 10))} AS DATE)`;
}

export function isIn(expression: string, values: (string | number)[]): string {
  return values.length > 0 ? `${expression} IN (${values.map(literal).join(', ')})` : 'false';
}

export function allOf(conditions: string[]): string {
  return conditions.length > 0 ? `(${conditions.join(' AND ')})` : 'true';
}

export function anyOf(conditions: string[]): string {
  return conditions.length > 0 ? `(${conditions.join(' OR ')})` : 'false';
}

/** The opposite of a condition, which also holds where that is unknown for want of a value. */
export function not(condition: string): string {
  return `NOT coalesce(${condition}, false)`;
}

/** The text that goes with each id, and null for any other. */
export function textById(id: string, texts: [id: number, text: string | null][]): string {
  const cases = texts.flatMap(([key, value]) => (value ? [`WHEN ${key} THEN ${text(value)}`] : []));
  return cases.length > 0 ? `CASE ${id} ${cases.join(' ')} END` : 'CAST(NULL AS VARCHAR)';
}

/** A value for each of these streams. Their ids run from 1, so they index a list. */
export function byStream<S extends { id: number }>(
  streams: S[],
  valueOf: (stream: S) => string | number | null,
): string {
  const values = new Map(streams.map((stream) => [stream.id, literal(valueOf(stream))]));
  const [only = 'NULL', ...others] = new Set(values.values());
  if (others.length === 0) return only;
  const length = streams.reduce((last, { id }) => Math.max(last, id), 0);
  return `[${Array.from({ length }, (_, at) => values.get(at + 1) ?? 'NULL').join(', ')}][stream]`;
}

/** Ids that follow one another are given as ranges, which the engine plans far faster than a long list. */
export function inStreams(streams: { id: number }[]): string {
  const ids = new Set(streams.map(({ id }) => id).sort((a, b) => a - b));
  const firsts = [...ids].filter((id) => !ids.has(id - 1));
  const lasts = [...ids].filter((id) => !ids.has(id + 1));
  if (firsts.length > MOST_RANGES || ids.size <= MOST_RANGES) return isIn('stream', [...ids]);
  return anyOf(firsts.map((first, at) => `stream BETWEEN ${first} AND ${lasts[at]}`));
}
