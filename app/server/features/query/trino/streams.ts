import type { Generated } from 'kysely';
import type { Scope } from '../../../platform/database';
import { literal, type Row } from '../sql';
import { STREAM_KEY } from '../store/tables';

declare module '../../../platform/database' {
  interface Tables {
    record_streams: {
      id: Generated<number>;
      organisation_id: number;
      /** From 1 in each organisation. Derived files hold it, so it never changes. */
      number: number;
      /** The values of `STREAM_KEY`, as JSON. */
      traits: string;
    };
  }
}

const traitsOf = (row: Row): string => JSON.stringify(row, STREAM_KEY);

/** The streams as all servers number them, in the shape of the engine's own table. */
export async function loadStreams({ db, organisationId }: Scope): Promise<Row[]> {
  const rows = await db
    .selectFrom('record_streams')
    .select(['number', 'traits'])
    .where('organisation_id', '=', organisationId)
    .orderBy('number')
    .execute();
  return rows.map(({ number, traits }) => ({ ...JSON.parse(traits), id: String(number) }));
}

/** A number is taken only in sight of all those before it, so no stream gets two. */
export async function numberStreams(scope: Scope, found: Row[]): Promise<Row[]> {
  const streams = await loadStreams(scope);
  const known = new Set(streams.map(traitsOf));
  for (const row of found.filter((one) => !known.has(traitsOf(one)))) {
    const number = streams.length + 1;
    const taken = await scope.db
      .insertInto('record_streams')
      .values({ organisation_id: scope.organisationId, number, traits: traitsOf(row) })
      .onConflict((same) => same.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!taken) return numberStreams(scope, found);
    streams.push({ ...row, id: String(number) });
  }
  return streams;
}

/** The same as a subquery for DuckDB. */
export function streamsSql(streams: Row[]): string {
  const names = ['id', ...STREAM_KEY];
  const rows = [{}, ...streams].map(
    (row: Row) => `(${names.map((name) => literal(row[name] ?? null)).join()})`,
  );
  return `(SELECT CAST(COLUMNS(['id', 'indicator_id']) AS INTEGER), CAST(period AS BOOLEAN) AS period,
      CAST(COLUMNS(* EXCLUDE (id, indicator_id, period)) AS VARCHAR)
    FROM (VALUES ${rows.join()}) AS streams (${names.join()}) WHERE id IS NOT NULL)`;
}
