import { createReadStream } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { isMissing, type Shelf } from './shelf';

export async function flush(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await handle.sync().finally(() => handle.close());
}

export function folderShelf(root: string): Shelf {
  const fileOf = (name: string): string => path.join(root, name);

  async function list(folder = ''): Promise<string[]> {
    const entries = await readdir(fileOf(folder), { withFileTypes: true }).catch(
      (error: unknown) => {
        if (isMissing(error)) return [];
        throw error;
      },
    );
    const names: string[][] = [];
    for (const entry of entries) {
      const name = path.posix.join(folder, entry.name);
      names.push(entry.isDirectory() ? await list(name) : [name]);
    }
    return names.flat();
  }

  return {
    async take(name, file) {
      await flush(file);
      await mkdir(path.dirname(fileOf(name)), { recursive: true });
      await rename(file, fileOf(name));
    },
    read: (name, range) => createReadStream(fileOf(name), range),
    localPath: async (name) => fileOf(name),
    list,
    remove: (name) => rm(fileOf(name), { force: true }),
  };
}
