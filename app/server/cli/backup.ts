import { parseArgs } from 'node:util';
import { readConfig } from '../platform/config';
import type { Command } from './command';
import { backUpInstallation, DATA_OPTION, onlyFolder } from './installation';

export const command: Command = {
  usage: 'backup FOLDER [--data DIR]',
  summary:
    'Copies the database and every stored file into an empty FOLDER. The server may be running.',
  async run(args, { env, webRoot }) {
    const { values, positionals } = parseArgs({
      args,
      options: DATA_OPTION,
      allowPositionals: true,
    });
    const folder = onlyFolder(positionals, command.usage);
    process.umask(0o077);
    const config = readConfig(env, { dataDir: values.data, webRoot, demo: false });
    const { files } = await backUpInstallation(config, folder);
    console.log(`Backed up to ${folder}. Files: ${files.length}.`);
    return 0;
  },
};
