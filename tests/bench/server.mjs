import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';

const ADMIN = { username: 'bench@example.com', password: 'correct horse' };
const HEALTH_EVERY_MS = 50;

/** The built `tessera serve` on a free port, signed in. */
export async function startServer(dataDir) {
  const args = ['scripts/tessera.cjs', 'serve', '--data', dataDir, '--port', '0'];
  const child = spawn(process.execPath, args, {
    env: {
      ...process.env,
      TESSERA_ADMIN_EMAIL: ADMIN.username,
      TESSERA_ADMIN_PASSWORD: ADMIN.password,
    },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = () => (child.kill(), exited);
  let origin;
  for await (const line of createInterface(child.stdout)) {
    origin = /is running at (\S+)/.exec(line)?.[1];
    if (origin) break;
  }
  if (!origin) throw new Error('The server stopped before it was ready.');
  child.stdout.resume();

  let token;
  async function call(method, path, body) {
    const isFile = body instanceof Blob;
    const response = await fetch(origin + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': isFile ? 'application/octet-stream' : 'application/json' }),
      },
      body: isFile ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.json();
  }
  try {
    token = (await call('POST', '/api/user/login', ADMIN)).data.accessToken;
  } catch (error) {
    await stop();
    throw error;
  }
  /** The most that it has held, in MiB, where the system says. */
  const peakMemory = () =>
    readFile(`/proc/${child.pid}/status`, 'utf8').then(
      (status) => Number(/VmHWM:\s*(\d+)/.exec(status)[1]) / 1024,
      () => NaN,
    );
  return { origin, dataDir, token, call, stop, peakMemory };
}

export async function ask({ call }, query) {
  const { answers, dataVersion } = await call('POST', '/api/query', { queries: [query] });
  if (answers[0].error) throw new Error(answers[0].error);
  return { ...answers[0].result, dataVersion };
}

/** Does the work while asking for /healthz, and returns how long each answer took. */
export async function whilePollingHealth({ call }, work) {
  const latencies = [];
  let working = true;
  async function poll() {
    while (working) {
      const asked = performance.now();
      await call('GET', '/healthz');
      latencies.push(performance.now() - asked);
      await pause(HEALTH_EVERY_MS);
    }
  }
  const [outcome] = await Promise.all([work().finally(() => (working = false)), poll()]);
  return { outcome, latencies };
}

/**
 * Saving an indicator unchanged raises the data version, which keys every cached answer. A count that
 * no chart asks for then has emissions recalculated, which is the cost of a change and not of a visit.
 */
export async function emptyResultCache({ call }) {
  const [{ id, ...indicator }] = (await call('GET', '/api/indicators')).items;
  await call('PUT', `/api/indicators/${id}`, indicator);
  const filters = [{ member: 'esg.kpi', operator: 'equals', values: ['No such indicator'] }];
  await ask({ call }, { measures: ['esg.count'], filters });
}
