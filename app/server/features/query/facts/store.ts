import { setImmediate } from 'node:timers/promises';
import { PLACE_KINDS } from '../../../../contract/catalogue';
import type { Actor } from '../../../platform/actor';
import type { Engine } from '../../../platform/engine';
import { factVersions, versionOf, type Fact, type FactCube } from '../../../platform/facts';
import type { Services } from '../../../platform/services';
import { calendarOf } from '../../accounts';
import { text } from '../sql';
import { runTogether } from '../store/statements';
import { storedMeasures } from './snapshot';

const AT_A_TIME = 2000;
/** A request that is still running goes on reading the edition that it started with. */
const KEPT_FOR_MS = 60_000;

const ROW = {
  date: 'DATE',
  last_date: 'DATE',
  ongoing: 'BOOLEAN',
  weight: 'DECIMAL(18,6)',
  who: 'VARCHAR',
  known_supplier: 'INTEGER',
  ...Object.fromEntries(PLACE_KINDS.map((kind) => [`${kind}_id`, 'INTEGER'])),
  labels: 'VARCHAR[]',
  amounts: 'DECIMAL(28,10)[]',
};

/** The edition of each organisation's cubes that was last copied, and what it is a copy of. */
export type Copies = Map<string, { of: string; edition: Promise<number> }>;

export function factsIn(organisationId: number, cube: FactCube): string {
  return `facts WHERE organisation_id = ${organisationId} AND cube_name = ${text(cube.name)}`;
}

async function insert(
  engine: Engine,
  key: string,
  cube: FactCube,
  facts: Fact[],
  today: string,
): Promise<void> {
  const [measures, dimensions] = [storedMeasures(cube), Object.keys(cube.dimensions)];
  const rows = facts.map(({ date, lastDate, ongoing = false, places, ...fact }) => ({
    date,
    last_date: ongoing && today > date ? today : (lastDate ?? date),
    ongoing,
    weight: fact.weight ?? 1,
    who: fact.who,
    known_supplier: fact.supplierId,
    ...Object.fromEntries(PLACE_KINDS.map((kind) => [`${kind}_id`, places?.[kind]])),
    labels: dimensions.map(
      (name) => fact.labels[name]?.replace(/\p{Surrogate}/gu, '\ufffd') || null,
    ),
    amounts: measures.map(([name]) => fact.values[name] ?? null),
  }));
  await engine.withConnection((connection) =>
    connection.run(
      `INSERT INTO facts BY NAME SELECT * FROM (
         SELECT ${key}, * EXCLUDE (amounts), unnest(amounts) AS value, generate_subscripts(amounts, 1) AS stream
         FROM (SELECT unnest(fact) FROM (SELECT unnest(from_json($1, ${text(JSON.stringify([ROW]))})) AS fact))
       ) WHERE value IS NOT NULL`,
      [JSON.stringify(rows)],
    ),
  );
}

async function copy(
  services: Services,
  actor: Actor,
  cube: FactCube,
  { today, last }: { today: string; last?: number },
): Promise<number> {
  const { engine } = services;
  const { db, organisationId, organisation } = actor;
  const facts = await cube.load({ db, organisationId }, organisation.timeZone, { services, actor });
  const edition = Math.max(Date.now(), (last ?? 0) + 1);
  const own = factsIn(organisationId, cube);
  await runTogether(engine, [
    `DELETE FROM ${own} AND edition < (SELECT max(edition) FROM ${own} AND edition < ${edition - KEPT_FOR_MS})`,
  ]);
  const key = `${organisationId} AS organisation_id, ${text(cube.name)} AS cube_name, ${edition} AS edition`;
  for (let at = 0; at < facts.length; at += AT_A_TIME) {
    await insert(engine, key, cube, facts.slice(at, at + AT_A_TIME), today);
    await setImmediate();
  }
  return edition;
}

/** The edition that holds a cube's facts as they are now. Copies are made one after the other. */
export async function currentEdition(
  services: Services,
  actor: Actor,
  cube: FactCube,
  copies: Copies,
): Promise<number> {
  const { today } = calendarOf(services, actor);
  // Read before the facts, so that a change in between is copied next time.
  const version = versionOf(cube, await factVersions(actor));
  // Merging two places changes the ids that facts hold, and some facts are made of records.
  const ofPlaces = cube.places?.length ? actor.dataVersion : 0;
  const { timeZone, currency } = actor.organisation;
  const of = JSON.stringify([version, today, timeZone, currency, ofPlaces]);
  const key = `${actor.organisationId} ${cube.name}`;
  const known = copies.get(key);
  if (known?.of === of) return known.edition;
  const edition = Promise.resolve(known?.edition.catch(() => undefined)).then((last) =>
    copy(services, actor, cube, { today, last }),
  );
  const next = { of, edition };
  edition.catch(() => copies.get(key) === next && copies.delete(key));
  copies.set(key, next);
  return edition;
}
