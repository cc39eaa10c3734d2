import type { Config } from '../config';
import { takeTurns } from '../engine';
import { messageOf, Refusal, Unavailable } from '../errors';
import { openShelf } from '../files/open-shelf';
import type { Shelf } from '../files/shelf';
import { withoutSecrets } from '../log';
import { pagesOf, send, TrinoError, type Page } from './protocol';

export { TrinoError, type Page };

/** The engine that several servers share. It reads Parquet files in the bucket. */
export interface Trino {
  shelf: Shelf;
  /** Trino's path for a name on the shelf. */
  pathOf(name: string): string;
  /** Waits for its turn, says so, and hands over the answer a page at a time. */
  run(sql: string, take: (page: Page) => Promise<void>, options?: Running): Promise<void>;
  /** Runs a CREATE ... IF NOT EXISTS, which another server may be running too. */
  create(sql: string): Promise<void>;
  createSchema(): Promise<void>;
  /** Fails unless it is ready for statements. */
  check(): Promise<void>;
}

export interface Running {
  signal?: AbortSignal;
  onStart?(): void;
}

const AT_ONCE = 6;

export async function openTrino(config: Config): Promise<Trino | undefined> {
  const { trino: settings } = config;
  if (!settings) return undefined;
  const turns = takeTurns(AT_ONCE);
  const trino: Trino = {
    shelf: await openShelf(config),
    pathOf: (name) => settings.location + name,
    async run(sql, take, { signal, onStart } = {}) {
      const release = await turns();
      try {
        onStart?.();
        for await (const page of pagesOf(settings, sql, signal)) await take(page);
      } finally {
        release();
      }
    },
    create: (sql) =>
      trino
        .run(sql, async () => undefined)
        .catch((error: unknown) => {
          if (!(error instanceof TrinoError && error.code.endsWith('ALREADY_EXISTS'))) throw error;
        }),
    createSchema: () => trino.create(`CREATE SCHEMA IF NOT EXISTS "${settings.schema}"`),
    async check() {
      const { starting }: { starting: boolean } = JSON.parse(await send(settings, '/v1/info', {}));
      if (starting) throw new Error('Trino is still starting.');
    },
  };
  await trino.createSchema().catch((error: unknown) => {
    const reason = messageOf(error instanceof Unavailable ? error.cause : error);
    throw new Refusal(
      `The Trino of TESSERA_TRINO_URL cannot be used: ${withoutSecrets(config, reason)}`,
    );
  });
  return trino;
}
