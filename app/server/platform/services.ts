import type { FastifyBaseLogger } from 'fastify';
import type { Registry } from 'tessera-esg/registry';
import type { PluginReport } from '../../contract/plugins';
import type { BlobStore } from './blobs';
import type { Config } from './config';
import type { Db } from './database';
import type { Engine } from './engine';
import type { FactCube } from './facts';
import type { RunTask } from './tasks';
import type { Trino } from './trino';

/** Built once for each server, and passed down. */
export interface Services {
  config: Config;
  db: Db;
  blobs: BlobStore;
  engine: Engine;
  /** Where it is set, it answers for the records in place of the engine. */
  trino?: Trino;
  cubes: FactCube[];
  registry: Registry;
  plugins: PluginReport;
  runTask: RunTask;
  log: FastifyBaseLogger;
  /** The clock that decides what "today" is. */
  now(): Date;
  /** Where people reach this server, for links in mail. Known once it listens. */
  origin(): string;
  /** Signs session tokens. */
  sessionKey: Uint8Array;
}
