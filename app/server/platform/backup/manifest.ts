import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { messageOf, Refusal } from '../errors';
import { flush, folderShelf } from '../files/folder-shelf';

const MANIFEST = 'backup.json';

const manifestSchema = object({
  format: number().oneOf([1]).required(),
  createdAt: string().required(),
  migration: string().required(),
  /** An upgrade's, which leaves the stored files where they are. */
  isDatabaseOnly: boolean(),
  files: array(
    object({
      name: string()
        .matches(/^(?!\/)(?!.*(^|\/)\.\.(\/|$))[^\\:]+$/)
        .required(),
      sha256: string().required(),
    }).required(),
  ).required(),
});
export type Manifest = InferType<typeof manifestSchema>;

async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest('hex');
}

/** It is written last, so a folder without one is no backup. */
export async function writeManifest(
  folder: string,
  about: Pick<Manifest, 'migration' | 'isDatabaseOnly'>,
): Promise<Manifest> {
  const manifest: Manifest = {
    format: 1,
    createdAt: new Date().toISOString(),
    ...about,
    files: [],
  };
  for (const name of await folderShelf(folder).list()) {
    await flush(path.join(folder, name));
    manifest.files.push({ name, sha256: await checksumOf(path.join(folder, name)) });
  }
  await writeFile(path.join(folder, MANIFEST), JSON.stringify(manifest, null, 2));
  await flush(path.join(folder, MANIFEST));
  return manifest;
}

/** Refuses a backup with a file that is missing or has changed. */
export async function verifiedManifest(folder: string): Promise<Manifest> {
  const manifest = await readFile(path.join(folder, MANIFEST), 'utf8')
    .then((text) => manifestSchema.validate(JSON.parse(text)))
    .catch((error: unknown) => {
      throw new Refusal(`${folder} is not a whole backup. Its ${MANIFEST}: ${messageOf(error)}`);
    });
  for (const { name, sha256 } of manifest.files) {
    const found = await checksumOf(path.join(folder, name)).catch(() => undefined);
    if (found === sha256) continue;
    throw new Refusal(`The backup is damaged: ${name} ${found ? 'has changed' : 'is missing'}.`);
  }
  return manifest;
}
