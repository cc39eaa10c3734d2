import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { onTestFinished, expect } from 'vitest';
import { accountsApi } from '../../../app/contract/accounts';
import { clientFor } from '../../api/support/server';

export const ADMIN = { username: 'admin@example.com', password: 'correct horse' };

/** Runs the built `tessera serve`. With `admin: false` it is left waiting for its set-up link. */
export async function startApp({
  admin = true,
  demo = false,
  env = {},
  root = '.',
  folder = undefined,
} = {}) {
  const dataDir = folder ?? (await mkdtemp(path.join(tmpdir(), 'tessera-')));
  const credentials = {
    TESSERA_ADMIN_EMAIL: ADMIN.username,
    TESSERA_ADMIN_PASSWORD: ADMIN.password,
  };
  let child;

  async function serve(port, awaited) {
    const args = ['serve', '--data', dataDir, '--port', port, ...(demo ? ['--demo'] : [])];
    child = spawn(process.execPath, [path.join(root, 'scripts/tessera.cjs'), ...args], {
      env: { ...process.env, ...(admin && credentials), ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    for await (const line of createInterface(child.stdout)) {
      if (!awaited.test(line)) continue;
      setImmediate(() => child.stdout.resume());
      return new URL(line.split(' ').at(-1));
    }
    throw new Error('The server stopped before it was ready.');
  }

  async function halt(signal) {
    if (child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  const link = await serve('0', admin ? /is running at/ : /Set it up/);
  return {
    origin: link.origin,
    setupLink: link.href,
    dataDir,
    /** A typed API client, signed in as the admin. */
    async client() {
      const { data } = await clientFor(link.origin)(accountsApi.login, { body: ADMIN });
      return clientFor(link.origin, data.accessToken);
    },
    async restart(signal = 'SIGTERM') {
      await halt(signal);
      await serve(link.port, /is running at/);
    },
    async stop() {
      await halt();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/**
 * A page in a fresh profile, signed in with `token` if given. The test fails if the page throws or
 * breaks the content security policy.
 */
export async function openPage(
  browser,
  app,
  { token = undefined, preferences = undefined, ...options } = {},
) {
  const viewport = { width: 1440, height: 900 };
  const context = await browser.newContext({ baseURL: app.origin, viewport, ...options });
  if (token) await context.addCookies([{ name: 'tessera_session', value: token, url: app.origin }]);
  if (preferences) {
    const stored = JSON.stringify({ state: preferences, version: 1 });
    await context.addInitScript(
      (value) => localStorage.setItem('tessera.preferences', value),
      stored,
    );
  }
  const page = await context.newPage();
  page.setDefaultTimeout(45_000);
  const problems = [];
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) problems.push(message.text());
  });
  onTestFinished(async () => {
    await context.close();
    expect(problems).toEqual([]);
  });
  return page;
}

/** Follows an item in one of the header's menus. */
export async function navigateTo(page, menu, item) {
  const navigation = page.getByRole('navigation', { name: 'Main' });
  await navigation.getByRole('button', { name: menu, exact: true }).click();
  await page.getByRole('menuitem', { name: item, exact: true }).click();
}
