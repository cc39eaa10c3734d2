import path from 'node:path';
import type { Config } from '../config';
import { messageOf, Refusal } from '../errors';
import { withoutSecrets } from '../log';
import { folderShelf } from './folder-shelf';
import { HOLDS } from './holds';
import type { Shelf } from './shelf';

export async function openShelf(config: Config): Promise<Shelf> {
  const { dataDir, s3 } = config;
  if (!s3) return folderShelf(path.join(dataDir, 'blobs'));
  const { bucketShelf } = await import('./bucket-shelf');
  const shelf = bucketShelf(s3, path.join(dataDir, 'cache'));
  await shelf.list(HOLDS).catch(({ cause }: Error) => {
    const reason = withoutSecrets(config, messageOf(cause));
    throw new Refusal(`The bucket of TESSERA_S3_URL cannot be used: ${reason}`);
  });
  return shelf;
}
