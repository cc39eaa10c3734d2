import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { refuseUnlessEmpty, restore } from '../platform/backup/restore';
import { readConfig } from '../platform/config';
import { openEngine } from '../platform/engine';
import { Refusal } from '../platform/errors';
import type { Command } from './command';
import { backUpInstallation, DATA_OPTION } from './installation';

export const command: Command = {
  usage: 'move [--data DIR]',
  summary: 'Copies a stopped installation from DIR into TESSERA_DATABASE_URL and TESSERA_S3_URL.',
  async run(args, { env, webRoot }) {
    const { values } = parseArgs({ args, options: DATA_OPTION });
    process.umask(0o077);
    const config = readConfig(env, { dataDir: values.data, webRoot, demo: false });
    if (!config.databaseUrl || !config.s3) {
      throw new Refusal('Set TESSERA_DATABASE_URL and TESSERA_S3_URL to where it should go.');
    }
    await refuseUnlessEmpty(config);
    // The engine's lock keeps a server out, whose later changes would be left behind.
    const lock = await openEngine(config.dataDir);
    const work = await mkdtemp(path.join(config.dataDir, 'moving-'));
    try {
      const backup = path.join(work, 'backup');
      await backUpInstallation({ ...config, databaseUrl: undefined, s3: undefined }, backup);
      const { files } = await restore(backup, { ...config, dataDir: path.join(work, 'home') });
      console.log(`Moved. Files: ${files.length}. Serve with the same two settings from now on.`);
      return 0;
    } finally {
      await lock.close();
      await rm(work, { recursive: true, force: true });
    }
  },
};
