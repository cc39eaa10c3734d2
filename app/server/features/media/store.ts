import type { Generated, Insertable } from 'kysely';
import type { PlayableKind } from '../../../contract/media';
import { timestamp, type Scope } from '../../platform/database';
import type { Services } from '../../platform/services';

/** Whatever shows a file holds its id, and decides who may fetch it. */
interface MediaTable {
  id: Generated<number>;
  organisation_id: number;
  kind: 'image' | PlayableKind;
  /** What its signed address was given out for, such as `news 4`. */
  meant_for: string | null;
  blob: string | null;
  content_type: Generated<string>;
  size: Generated<number>;
  /** Null while something shows it. */
  discard_at: string | null;
}

declare module '../../platform/database' {
  interface Tables {
    media: MediaTable;
  }
}

const UNCLAIMED_FOR_MS = 24 * 3600_000;

/** It is discarded after a day, unless `swapMedia` keeps it. */
export async function addMedia(
  { db, organisationId }: Scope,
  columns: Omit<Insertable<MediaTable>, 'organisation_id'>,
): Promise<number> {
  const discard_at = new Date(Date.now() + UNCLAIMED_FOR_MS).toISOString();
  const { id } = await db
    .insertInto('media')
    .values({ ...columns, organisation_id: organisationId, discard_at })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/**
 * Keeps the new file and lets the old one go, in the transaction that changes what is shown. An
 * undefined `next` changes nothing. Returns the id to hold.
 */
export async function swapMedia(
  { db, organisationId }: Scope,
  held: number | null,
  next: number | null | undefined,
): Promise<number | null> {
  if (next === undefined || next === held) return held;
  const own = db.updateTable('media').where('organisation_id', '=', organisationId);
  if (held) await own.set({ discard_at: timestamp() }).where('id', '=', held).execute();
  if (next) await own.set({ discard_at: null, meant_for: null }).where('id', '=', next).execute();
  return next;
}

/** Removes abandoned uploads, and the files that nothing shows any more. */
export async function sweepMedia({ db, blobs, now }: Services): Promise<void> {
  const due = await db
    .deleteFrom('media')
    .where('discard_at', '<=', now().toISOString())
    .returning(['organisation_id', 'blob'])
    .execute();
  for (const { organisation_id, blob } of due) {
    if (blob) await blobs.remove({ organisationId: organisation_id }, blob);
  }
}
