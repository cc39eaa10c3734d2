import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort, isInstalled, root, run } from './run.mjs';

const INSTALLED = path.join(root, '.cache/trino');
const HOME = path.join(INSTALLED, 'opt/trino-server');
const PACKAGE = ['--override-channels', '-c', 'conda-forge', 'trino-server=434'];
const LONGEST_START_MS = 300_000;

/** For a short life beside other work: it compiles quickly rather than well. */
const JVM = [
  '-Xmx3G',
  '-Xms1G',
  '-Xss4M',
  '-XX:TieredStopAtLevel=1',
  '-XX:ReservedCodeCacheSize=256M',
  '-XX:+UseParallelGC',
  '-XX:+ExitOnOutOfMemoryError',
  '-Djdk.attach.allowAttachSelf=true',
  '-Dfile.encoding=UTF-8',
];

/** Installs Trino if it is missing. Returns the reason when that cannot be done. */
export function installTrino() {
  if (fs.existsSync(HOME)) return undefined;
  if (!isInstalled('micromamba')) return 'it is fetched with micromamba, which is not on the PATH';
  try {
    run('micromamba', ['create', '-y', '-q', '-p', INSTALLED, ...PACKAGE]);
    return undefined;
  } catch (error) {
    return error.message;
  }
}

/** The settings of compose.yaml. Of two lines with one name, the later counts. */
function configure(folder, port, bucketUrl) {
  const { origin, password } = new URL(bucketUrl);
  const changes = {
    'config.properties': {
      'node.environment': 'test',
      'node.bind-ip': '127.0.0.1',
      'node.internal-address': '127.0.0.1',
      'http-server.http.port': port,
      'http-server.log.enabled': false,
      'discovery.uri': `http://127.0.0.1:${port}`,
      'web-ui.enabled': false,
      'query.max-history': 30,
      'query.min-expire-age': '30s',
      'task.concurrency': 1,
    },
    'catalog/tessera.properties': {
      'hive.s3.endpoint': origin,
      'hive.s3.aws-secret-key': password,
    },
  };
  fs.cpSync(path.join(root, 'trino'), path.join(folder, 'etc'), { recursive: true });
  for (const [name, settings] of Object.entries(changes)) {
    const lines = Object.entries(settings).map((setting) => `${setting.join('=')}\n`);
    fs.appendFileSync(path.join(folder, 'etc', name), lines.join(''));
  }
  fs.mkdirSync(path.join(folder, 'plugin'));
  fs.symlinkSync(path.join(HOME, 'plugin/hive'), path.join(folder, 'plugin/hive'));
}

/** Starts a throwaway Trino on loopback, with a catalog over this bucket. */
export async function startTrino(bucketUrl) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'tessera-trino-'));
  const port = await freePort();
  configure(folder, port, bucketUrl);
  const log = path.join(folder, 'trino.log');
  const output = fs.openSync(log, 'w');
  const program = ['-cp', path.join(HOME, 'lib/*'), 'io.trino.server.TrinoServer'];
  const child = spawn(
    path.join(INSTALLED, 'bin/java'),
    [...JVM, '-Dconfig=etc/config.properties', ...program],
    {
      cwd: folder,
      env: { ...process.env, AWS_EC2_METADATA_DISABLED: 'true' },
      stdio: ['ignore', output, output],
    },
  );
  const exited = once(child, 'exit');
  async function stop() {
    child.kill('SIGKILL');
    await exited;
    fs.rmSync(folder, { recursive: true, force: true });
  }

  const isReady = () =>
    fetch(`http://127.0.0.1:${port}/v1/info`)
      .then((response) => response.json())
      .then(
        ({ starting }) => starting === false,
        () => false,
      );
  const deadline = Date.now() + LONGEST_START_MS;
  while (!(await isReady())) {
    if (child.exitCode !== null || Date.now() > deadline) {
      const said = fs.readFileSync(log, 'utf8').slice(-4000);
      await stop();
      throw new Error(`Trino did not start:\n${said}`);
    }
    await pause(500);
  }
  return { url: `http://127.0.0.1:${port}/tessera`, stop };
}
