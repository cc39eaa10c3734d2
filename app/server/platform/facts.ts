import { sql, type Generated } from 'kysely';
import { todayIn, type GoodDirection } from 'tessera-esg/registry';
import type { PlaceKind } from '../../contract/catalogue';
import type { FactCubeName } from '../../contract/cubes';
import type { Requirement } from '../../contract/permissions';
import type { Actor } from './actor';
import type { Scope } from './database';
import type { Services } from './services';

/** Something that happened, or held for a time. */
export interface Fact {
  /** In the organisation's time zone. */
  date: string;
  /** The end of a period. A `standing` fact no longer holds at the end of this day. */
  lastDate?: string;
  /** It holds until today. */
  ongoing?: boolean;
  /** By measure. It has no part in those that it leaves out. */
  values: Record<string, number>;
  /** By dimension. */
  labels: Record<string, string | null | undefined>;
  /** A restricted user sees it only if it has each kind of place that they are restricted by. */
  places?: Partial<Record<PlaceKind, number | null>>;
  /** The only supplier who may see it. */
  supplierId?: number;
  /** What `distinct` counts. No answer ever shows it. */
  who?: string;
  /** In a `mean`. Above zero, and 1 if left out. */
  weight?: number;
}

export interface StoredMeasure {
  title: string;
  /**
   * `standing` adds up the facts that hold at the end of the dates. `distinct` counts each `who`
   * that has a value other than zero.
   */
  aggregation: 'sum' | 'standing' | 'mean' | 'distinct';
  unit?: string;
  /** Its unit is the organisation's currency. */
  isMoney?: boolean;
  goodDirection?: GoodDirection;
  /** Its facts have a `lastDate`. Those of a `standing` measure always may. */
  periods?: boolean;
  /** The cube's dimensions that its facts never have. */
  lacks?: string[];
}

/** A cube over facts that live in the database. The query feature does all but load them. */
export interface FactCube {
  name: FactCubeName;
  title: string;
  access: Requirement;
  /** Each fact needs, besides, what its value of this dimension does. */
  accessBy?: { dimension: string; values: Record<string, Requirement> };
  /** A ratio names two stored measures. */
  measures: Record<string, StoredMeasure | { title: string; ratio: [string, string] }>;
  /** Their titles. Every cube has `date` besides. */
  dimensions: Record<string, string>;
  /** The kinds of place that its facts have. They are dimensions too. */
  places?: PlaceKind[];
  /** What to call the facts that lack a kind of place. */
  unplaced?: string;
  /** Another cube whose changes change this one. */
  follows?: FactCubeName;
  /** Its facts come of monthly reports, so a comparison stops at the last month that has any. */
  isReported?: boolean;
  /** Whoever reads it may see single facts, as source rows. */
  listsFacts?: boolean;
  load(scope: Scope, timeZone: string, occasion: Occasion): Promise<Fact[]>;
}

/** The query that set off a load. The facts are for everyone, so its actor's rights must not shape them. */
export interface Occasion {
  services: Services;
  actor: Actor;
}

declare module './database' {
  interface Tables {
    fact_versions: {
      id: Generated<number>;
      organisation_id: number;
      cube: FactCubeName;
      version: number;
    };
  }
}

/**
 * Call it first in any transaction that changes a cube's facts. It also locks the version's row,
 * so such transactions run one after the other.
 */
export async function raiseFactVersion(
  { db, organisationId }: Scope,
  cube: FactCubeName,
): Promise<void> {
  await db
    .insertInto('fact_versions')
    .values({ organisation_id: organisationId, cube, version: 1 })
    .onConflict((same) =>
      same
        .columns(['organisation_id', 'cube'])
        .doUpdateSet({ version: sql`fact_versions.version + 1` }),
    )
    .execute();
}

export async function factVersions({
  db,
  organisationId,
}: Scope): Promise<Partial<Record<FactCubeName, number>>> {
  const rows = await db
    .selectFrom('fact_versions')
    .select(['cube', 'version'])
    .where('organisation_id', '=', organisationId)
    .orderBy('cube')
    .execute();
  return Object.fromEntries(rows.map(({ cube, version }) => [cube, version]));
}

/** Rises with the cube's own facts, and with those that it follows. */
export function versionOf(
  { name, follows }: FactCube,
  versions: Partial<Record<FactCubeName, number>>,
): number {
  return (versions[name] ?? 0) + ((follows && versions[follows]) ?? 0);
}

const QUARTER_HOUR = 15 * 60_000;

/** Gives the day of each of many moments. Every time zone's midnight is on a quarter of an hour. */
export function localDays(timeZone: string): (moment: string) => string {
  const known = new Map<number, string>();
  return (moment) => {
    const quarter = Math.floor(Date.parse(moment) / QUARTER_HOUR);
    const day = known.get(quarter) ?? todayIn(timeZone, new Date(moment));
    known.set(quarter, day);
    return day;
  };
}
