import path from 'node:path';
import { openShelf } from '../../../app/server/platform/files/open-shelf';

/** A part of the bucket that `npm run test:services` provides, if it does, for one data folder. */
export function bucketUrlFor(dataDir) {
  const bucket = process.env.TESSERA_TEST_S3_URL;
  return bucket && `${bucket}/${path.basename(dataDir)}`;
}

/** The keys of an organisation's files, wherever the server keeps them. */
export async function storedFiles({ services }, { organisationId }) {
  const names = await (await openShelf(services.config)).list(String(organisationId));
  return names.map((name) => path.basename(name)).sort();
}

/** Deletes an organisation's files behind the server's back. */
export async function loseFiles({ services }, { organisationId }) {
  const shelf = await openShelf(services.config);
  for (const name of await shelf.list(String(organisationId))) await shelf.remove(name);
}
