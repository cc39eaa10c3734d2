import { Unavailable } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { TrinoError, type Running, type Trino } from '../../../platform/trino';
import type { Row } from '../sql';
import { folderOf, TABLE_NAMES, type TableName } from './derived-files';
import { inTrinoSql, type Relation, type Tables } from './dialect';
import { externalTable, type Layout } from './layout';
import { rowsIn } from './rows';

/** The names of the files that make up each table. */
export type Contents = Record<TableName, string[]>;

/** An organisation's tables in Trino, at one data version. They take the compiler's statements. */
export interface SharedTables {
  rows(sql: string, running?: Running): Promise<Row[]>;
  /** For an answer too long to hold. */
  stream(sql: string, take: (rows: Row[]) => Promise<void>, signal?: AbortSignal): Promise<void>;
}

export interface Setting {
  services: Services;
  trino: Trino;
  organisationId: number;
  layout: Layout;
}

const isUndefined = (error: unknown): boolean =>
  error instanceof TrinoError && /^(TABLE|SCHEMA)_NOT_FOUND$/.test(error.code);

function withEdition({ columns, sql }: Relation, edition: number): Relation {
  return {
    columns: new Map(columns).set('edition', 'plain'),
    sql: (wanted) => `SELECT *, ${edition} AS edition FROM (${sql(wanted)})`,
  };
}

/** `derive` is called again if a file turns out to be gone from the bucket. */
export function sharedTables(
  { services, trino, organisationId, layout }: Setting,
  first: Contents,
  derive: () => Promise<Contents>,
  edition = 0,
): SharedTables {
  const external = TABLE_NAMES.map((name) => ({
    name,
    ...externalTable(trino, organisationId, name, layout[name]),
  }));
  let current = first;
  let deriving: Promise<unknown> | undefined;
  let defining: Promise<void> | undefined;

  function tablesOf(contents: Contents): Tables {
    return new Map(
      external.map(({ name, relationOf }) => {
        const relation = relationOf(contents[name]);
        return [name, name === 'treatments' ? withEdition(relation, edition) : relation];
      }),
    );
  }

  async function define(contents: Contents): Promise<void> {
    await trino.createSchema();
    for (const { name, definition } of external) {
      if (contents[name].length > 0) await trino.create(definition);
    }
  }

  /** Trino passes over a missing file in silence, which would give too small a figure. */
  async function isWhole(contents: Contents): Promise<boolean> {
    const stored = new Set(await trino.shelf.list(folderOf(organisationId)));
    return Object.values(contents).every((names) => names.every((name) => stored.has(name)));
  }

  async function mend(broken: Contents): Promise<void> {
    if (current !== broken) return;
    await (deriving ??= derive()
      .then((contents) => (current = contents))
      .finally(() => (deriving = undefined)));
  }

  /** Resolves to whether all of the files were there. If not, they are by then. */
  async function attempt(
    sql: string,
    take: (rows: Row[]) => Promise<void>,
    running?: Running,
  ): Promise<boolean> {
    const contents = current;
    const statement = await inTrinoSql(services.engine, sql, tablesOf(contents));
    const run = (): Promise<void> => trino.run(statement, (page) => take(rowsIn(page)), running);
    try {
      await run().catch(async (error: unknown) => {
        if (!isUndefined(error)) throw error;
        await (defining ??= define(contents).finally(() => (defining = undefined)));
        await run();
      });
      if (await isWhole(contents)) return true;
    } catch (error) {
      if (running?.signal?.aborted || (await isWhole(contents))) throw error;
    }
    await mend(contents);
    return false;
  }

  const lost = (): Error =>
    new Unavailable('The file store', new Error('A derived file is missing.'));
  return {
    async rows(sql, running) {
      for (let left = 2; left > 0; left--) {
        const pages: Row[][] = [];
        if (await attempt(sql, async (rows) => void pages.push(rows), running)) return pages.flat();
      }
      throw lost();
    },
    async stream(sql, take, signal) {
      // Rows that have been handed over cannot be taken back, so there is no second attempt.
      if (!(await isWhole(current))) await mend(current);
      if (!(await attempt(sql, take, { signal }))) throw lost();
    },
  };
}
