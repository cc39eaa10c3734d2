import type { Generated } from 'kysely';
import { frameworkMessages, type Framework, type Manifest } from '../../../contract/frameworks';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import gri from './shipped/gri.json';
import secr from './shipped/secr.json';
import tcfd from './shipped/tcfd.json';
import vsme from './shipped/vsme.json';
import waste from './shipped/waste.json';

declare module '../../platform/database' {
  interface Tables {
    /** A row never changes, so a report keeps the version that it started on. */
    frameworks: {
      id: Generated<number>;
      organisation_id: number;
      name: string;
      version: string;
      manifest: string;
    };
  }
}

/** A manifest before it is stored, and so without an id. */
export type ManifestFile = Omit<Manifest, 'id'>;

/** A changed one needs a new version, or organisations keep the copy that they have. */
const SHIPPED = [gri, secr, tcfd, vsme, waste];

/** An organisation gets its own copy of each shipped version, which later releases leave alone. */
async function addShipped({ db, organisationId }: Scope): Promise<void> {
  const held = await db
    .selectFrom('frameworks')
    .select(['name', 'version'])
    .where('organisation_id', '=', organisationId)
    .execute();
  for (const shipped of SHIPPED) {
    const { name, version } = shipped;
    if (held.some((one) => one.name === name && one.version === version)) continue;
    await db
      .insertInto('frameworks')
      .values({ organisation_id: organisationId, name, version, manifest: JSON.stringify(shipped) })
      .onConflict((same) => same.doNothing())
      .execute();
  }
}

const toManifest = ({ id, manifest }: { id: number; manifest: string }): Manifest => ({
  ...JSON.parse(manifest),
  id,
});

/** Of each framework, the version that was added last. */
export async function listFrameworks(scope: Scope): Promise<Framework[]> {
  await addShipped(scope);
  const rows = await scope.db
    .selectFrom('frameworks')
    .selectAll()
    .where('organisation_id', '=', scope.organisationId)
    .orderBy('id')
    .execute();
  const newest = new Map(rows.map((row) => [row.name, row]));
  return [...newest.values()].map(toManifest).map(({ topics, ...framework }) => framework);
}

export async function loadManifest({ db, organisationId }: Scope, id: number): Promise<Manifest> {
  const row = await db
    .selectFrom('frameworks')
    .select(['id', 'manifest'])
    .where((where) => where.and({ id, organisation_id: organisationId }))
    .executeTakeFirst();
  if (!row) throw new Refusal(frameworkMessages.notFound, 404);
  return toManifest(row);
}

/** Resolves to its id. Names match without case, as they do when a report asks for one. */
export async function addFramework(scope: Scope, file: ManifestFile): Promise<number> {
  const held = await listFrameworks(scope);
  const same = held.find((one) => one.name.toLowerCase() === file.name.toLowerCase());
  const { name, version } = { ...file, name: same?.name ?? file.name };
  const manifest = JSON.stringify({ ...file, name });
  const added = await scope.db
    .insertInto('frameworks')
    .values({ organisation_id: scope.organisationId, name, version, manifest })
    .onConflict((taken) => taken.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!added) throw new Refusal(frameworkMessages.exists(name, version), 409);
  return added.id;
}
