import { parseArgs } from 'node:util';
import { verifiedManifest } from '../platform/backup/manifest';
import { restore } from '../platform/backup/restore';
import { readConfig } from '../platform/config';
import type { Command } from './command';
import { DATA_OPTION, onlyFolder } from './installation';

export const command: Command = {
  usage: 'restore FOLDER [--data DIR] [--check]',
  summary:
    "Checks a backup's checksums, then fills an empty installation from it. --check stops before that.",
  async run(args, { env, webRoot }) {
    const options = { ...DATA_OPTION, check: { type: 'boolean' } } as const;
    const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
    const folder = onlyFolder(positionals, command.usage);
    process.umask(0o077);
    const config = readConfig(env, { dataDir: values.data, webRoot, demo: false });
    const { files, createdAt, isDatabaseOnly } = await (values.check
      ? verifiedManifest(folder)
      : restore(folder, config));
    console.log(
      `${values.check ? 'Checked' : 'Restored'} the backup of ${createdAt}. Files: ${files.length}.`,
    );
    if (isDatabaseOnly) {
      console.log(
        'An upgrade made it, so it holds no stored files. It needs those of the data folder or bucket that was upgraded.',
      );
    }
    return 0;
  },
};
