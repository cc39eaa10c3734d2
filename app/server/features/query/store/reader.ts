import { LRUCache } from 'lru-cache';
import type { QueryResult } from 'tessera-esg/registry';
import type { Fields } from '../../../../contract/query';
import type { Actor } from '../../../platform/actor';
import type { Engine } from '../../../platform/engine';
import type { FactCube } from '../../../platform/facts';
import type { Services } from '../../../platform/services';
import { visibleFacts, withinRights } from '../facts/reader';
import { snapshotOfCube } from '../facts/snapshot';
import { currentEdition, type Copies } from '../facts/store';
import { allOf, isIn, type Row } from '../sql';
import { takeSnapshot, type Snapshot } from './snapshot';
import { readInTime } from './statements';
import type { RollUps } from './summaries';
import { forSupplier } from './suppliers';
import { prepareTables } from './tables';

/** One user's view of the records, for the length of a request. */
export interface Reader {
  actor: Actor;
  snapshot: Snapshot;
  /** The only way to the records: a subquery that holds just those that the user may see. */
  records: string;
  /** The same records, added up beforehand. Whatever replaces `records` must replace these too. */
  rollUps?: RollUps;
  /** Only for telling whether the user sees all the records of a target. No figure may come from it. */
  unrestricted: string;
  /** A subquery of the targets that are set in the catalogue. */
  targets: string;
  /** A subquery of the ledger's treatments. */
  treatments: string;
  /** The organisation, its data version and the user's restrictions. Every cache key starts so. */
  cacheKey: string;
  caches: Caches;
  rows(sql: string): Promise<Row[]>;
  cubes: FactCube[];
  /** The same user's view of a cube's facts, which stand in for the records. */
  ofCube(cube: FactCube): Promise<Reader>;
}

interface Caches {
  statements: LRUCache<string, Row[]>;
  results: LRUCache<string, QueryResult>;
  fields: LRUCache<string, Fields>;
}

/** What is remembered about one engine file. */
interface Memory {
  generation: number;
  ready: Promise<void>;
  snapshots: Map<number, { dataVersion: number; snapshot: Promise<Snapshot> }>;
  copies: Copies;
  caches: Caches;
}

const memories = new WeakMap<Engine, Memory>();

/** In characters of JSON, for each cache. */
const CACHE_SIZE = 24_000_000;

/** A long list is judged by its first item, since writing it all out would hold up the server. */
function sizeOf(value: object): number {
  const [sample, count] = Array.isArray(value) ? [value[0] ?? {}, value.length] : [value, 1];
  return JSON.stringify(sample).length * count;
}

function cache<T extends object>(): LRUCache<string, T> {
  return new LRUCache<string, T>({
    maxSize: CACHE_SIZE,
    maxEntrySize: CACHE_SIZE / 8,
    sizeCalculation: (value, key) => key.length + sizeOf(value),
  });
}

export async function cached<T extends object>(
  store: LRUCache<string, T>,
  key: string,
  work: () => Promise<T>,
): Promise<T> {
  const value = store.get(key) ?? (await work());
  if (!store.has(key)) store.set(key, value);
  return value;
}

function memoryOf(engine: Engine): Memory {
  const known = memories.get(engine);
  if (known?.generation === engine.generation) return known;
  const memory: Memory = {
    generation: engine.generation,
    ready: prepareTables(engine),
    snapshots: new Map(),
    copies: new Map(),
    caches: { statements: cache(), results: cache(), fields: cache() },
  };
  memory.ready.catch(() => memories.get(engine) === memory && memories.delete(engine));
  memories.set(engine, memory);
  return memory;
}

/** An organisation's snapshots are taken one after the other. A failed one is tried again. */
function snapshotFor(
  services: Services,
  actor: Actor,
  { ready, snapshots }: Memory,
): Promise<Snapshot> {
  const { organisationId, dataVersion } = actor;
  const last = snapshots.get(organisationId);
  if (last && last.dataVersion >= dataVersion) return last.snapshot;
  const snapshot = Promise.all([ready, last?.snapshot.catch(() => undefined)]).then(() =>
    takeSnapshot(services, { db: services.db, organisationId }),
  );
  const next = { dataVersion, snapshot };
  snapshot.catch(() => snapshots.get(organisationId) === next && snapshots.delete(organisationId));
  snapshots.set(organisationId, next);
  return snapshot;
}

async function openReader(services: Services, actor: Actor, signal?: AbortSignal): Promise<Reader> {
  const { engine } = services;
  const { organisationId, dataVersion, restrictions } = actor;
  const memory = memoryOf(engine);
  const snapshot = await snapshotFor(services, actor, memory);
  const owned = allOf([
    `organisation_id = ${organisationId}`,
    // A data set that arrives while the request runs stays out of all of its statements.
    isIn(
      'data_set_id',
      snapshot.dataSets.map(({ id }) => id),
    ),
  ]);
  const conditions = [...withinRights(actor), ...(actor.onlyFacts ? ['false'] : [])];
  const visible = allOf([owned, ...conditions]);
  const { caches } = memory;
  const rights = [restrictions, actor.onlySupplier, actor.onlyFacts];
  const keyed = (
    { shared }: Snapshot,
    ...versions: unknown[]
  ): Pick<Reader, 'cacheKey' | 'rows'> => {
    const cacheKey = JSON.stringify([organisationId, dataVersion, ...rights, ...versions]);
    // The charts of a dashboard ask much the same, at the same time.
    const asked = new Map<string, Promise<Row[]>>();
    function rows(sql: string): Promise<Row[]> {
      const answer =
        asked.get(sql) ??
        cached(caches.statements, cacheKey + sql, () => readInTime(services, sql, signal, shared));
      asked.set(sql, answer);
      return answer;
    }
    return { cacheKey, rows };
  };
  async function openCube(cube: FactCube): Promise<Reader> {
    const edition = await currentEdition(services, actor, cube, memory.copies);
    const records = visibleFacts(actor, cube, edition);
    const names = snapshotOfCube(cube, snapshot, actor.organisation.currency);
    const own = { records, unrestricted: records, rollUps: undefined, snapshot: names };
    return { ...reader, ...own, ...keyed(names, records) };
  }
  const opened = new Map<FactCube, Promise<Reader>>();
  const reader: Reader = {
    ...keyed(snapshot),
    ...{ actor, snapshot, caches, cubes: services.cubes },
    records: `(SELECT * FROM records WHERE ${visible})`,
    rollUps: snapshot.rollUps && { ...snapshot.rollUps, conditions },
    unrestricted: `(SELECT * FROM records WHERE ${owned})`,
    targets: `(SELECT * EXCLUDE (organisation_id) FROM targets WHERE organisation_id = ${organisationId})`,
    treatments: `(SELECT * EXCLUDE (organisation_id, edition) FROM treatments
      WHERE organisation_id = ${organisationId} AND edition = ${snapshot.ledger.edition})`,
    ofCube(cube) {
      const own = opened.get(cube) ?? openCube(cube);
      opened.set(cube, own);
      return own;
    },
  };
  return actor.onlySupplier === undefined ? reader : forSupplier(reader);
}

/** Does the work again if the engine's file turns out to be damaged, and is replaced, meanwhile. */
export async function withReader<T>(
  services: Services,
  actor: Actor,
  signal: AbortSignal | undefined,
  work: (reader: Reader) => Promise<T>,
): Promise<T> {
  const { generation } = services.engine;
  const attempt = async (): Promise<T> => work(await openReader(services, actor, signal));
  const wasReplaced = (): boolean => services.engine.generation !== generation;
  try {
    const answer = await attempt();
    if (!wasReplaced()) return answer;
  } catch (error) {
    if (!wasReplaced()) throw error;
  }
  return attempt();
}
