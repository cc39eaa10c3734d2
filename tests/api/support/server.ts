import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { accountsApi } from '../../../app/contract/accounts';
import { createClient, urlOf } from '../../../app/contract/client';
import { ADMIN_PERMISSIONS } from '../../../app/contract/permissions';
import {
  addMember,
  createAccount,
  createOrganisation,
  loadActor,
} from '../../../app/server/features/accounts';
import { loadAliases } from '../../../app/server/features/catalogue';
import { readConfig } from '../../../app/server/platform/config';
import { createTaskRunner } from '../../../app/server/platform/tasks';
import { createServer } from '../../../app/server/server';
import { freshDatabaseUrl } from './database';
import { bucketUrlFor } from './stored-files';

export const PASSWORD = 'correct horse';

/** A real server on a free port, with a data folder of its own. `now` fixes what today is. */
export async function startServer({ now = undefined, env = {}, dataDir = undefined } = {}) {
  const folder = dataDir ?? (await mkdtemp(path.join(tmpdir(), 'tessera-')));
  const stores = {
    TESSERA_DATABASE_URL: await freshDatabaseUrl(),
    TESSERA_S3_URL: bucketUrlFor(folder),
    TESSERA_TRINO_URL: process.env.TESSERA_SUITE_TRINO_URL,
  };
  const settings = { TESSERA_LOG_LEVEL: 'error', ...stores, ...env };
  const config = readConfig(settings, {
    dataDir: folder,
    webRoot: path.resolve('dist/web'),
    demo: false,
  });
  const runTask = createTaskRunner(path.resolve('dist/server/worker.js'));
  const { app, services } = await createServer(config, runTask, now && (() => new Date(now)));
  const origin = await app.listen({ port: 0, host: '127.0.0.1' });
  let users = 0;

  /** Restrictions go by name here, so upload the data that names those places first. */
  async function addUser(scope, { restrictions = {}, ...rights }) {
    const email = `user${++users}@example.com`;
    const account = { email, password: PASSWORD, firstName: 'Test', lastName: `User ${users}` };
    const id = await createAccount(services.db, { ...account, isVerified: true });
    const ids = {};
    for (const [kind, names] of Object.entries(restrictions)) {
      const aliases = await loadAliases(scope, kind);
      ids[kind] = names.map((name) => aliases.get(name));
    }
    await addMember(scope, id, { ...rights, restrictions: ids });
    const login = { body: { username: email, password: PASSWORD } };
    const { data } = await clientFor(origin)(accountsApi.login, login);
    const actor = () => loadActor(scope, id);
    return Object.assign(clientFor(origin, data.accessToken), { id, email, actor });
  }

  return {
    origin,
    services,
    dataDir: folder,
    env: settings,
    visitor: clientFor(origin),
    async addOrganisation(settings = {}) {
      const defaults = { name: 'Test Ltd', timeZone: 'Europe/London', fiscalYearStart: '01-01' };
      const scope = await createOrganisation(services.db, { ...defaults, ...settings });
      return {
        scope,
        admin: await addUser(scope, { roles: ADMIN_PERMISSIONS }),
        addUser: (rights) => addUser(scope, rights),
      };
    },
    async stop() {
      await app.close();
      if (!dataDir) await rm(folder, { recursive: true, force: true });
    },
  };
}

/** The typed client, which also holds every answer to the contract. `.fetch` gives the raw response. */
export function clientFor(origin, token = undefined) {
  const client = createClient({ origin, token });
  const call = async (endpoint, input = {}, options = undefined) => {
    const output = await client(endpoint, input, options);
    endpoint.response.validateSync(output, { strict: true });
    return output;
  };
  const raw = (endpoint, input = {}, file = undefined) =>
    fetch(origin + urlOf(endpoint, input), {
      method: endpoint.method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(input.body && { 'content-type': 'application/json' }),
        ...(file && { 'content-type': 'application/octet-stream' }),
      },
      body: file ?? (input.body && JSON.stringify(input.body)),
    });
  return Object.assign(call, { origin, token, fetch: raw });
}
