import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { prepareInstallation } from '../features/setup';
import { readConfig } from '../platform/config';
import { Refusal } from '../platform/errors';
import { createServer } from '../server';
import type { Command } from './command';

export const command: Command = {
  usage: 'serve [--data DIR] [--port N] [--host H] [--demo]',
  summary:
    'Serves Tessera from DIR (./data) on port N (3000). --demo adds the sample organisation.',
  async run(args, { env, runTask, webRoot }) {
    const { values } = parseArgs({
      args,
      options: {
        data: { type: 'string', default: 'data' },
        port: { type: 'string', default: '3000' },
        host: { type: 'string', default: '127.0.0.1' },
        demo: { type: 'boolean', default: false },
      },
    });
    const port = Number(values.port);
    if (!/^\d+$/.test(values.port) || port > 65_535) {
      throw new Refusal(`--port must be a number up to 65535, not "${values.port}".`);
    }

    const config = readConfig(env, { dataDir: values.data, demo: values.demo, webRoot });
    // Whatever the server and its children write from here on is for its own user alone.
    process.umask(0o077);
    const { app, services, drain } = await createServer(config, runTask);
    try {
      const admin = { email: env.TESSERA_ADMIN_EMAIL, password: env.TESSERA_ADMIN_PASSWORD };
      const token = await prepareInstallation(services, admin);
      const listening = await app.listen({ port, host: values.host });
      const address = config.publicUrl ? new URL(config.publicUrl).origin : listening;
      console.log(`\nTessera is running at ${address}`);
      if (token) console.log(`Set it up, once, at ${address}/setup?token=${token}\n`);
      await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
      app.log.info('Stopping, once the requests in hand are answered');
      await drain();
      return 0;
    } finally {
      await app.close();
    }
  },
};
