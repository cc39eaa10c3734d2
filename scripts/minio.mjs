import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { freePort, isInstalled, root, run } from './run.mjs';

const INSTALLED = path.join(root, '.cache/minio');

function findMinio() {
  if (isInstalled('minio')) return 'minio';
  const program = path.join(INSTALLED, 'bin/minio');
  if (!existsSync(program) && isInstalled('micromamba')) {
    run('micromamba', ['create', '-y', '-q', '-p', INSTALLED, '-c', 'conda-forge', 'minio-server']);
  }
  if (existsSync(program)) return program;
  throw new Error('Install MinIO, or micromamba to fetch it with, so that it is on the PATH.');
}

/** Starts a throwaway MinIO on loopback, with one empty bucket. */
export async function startMinio() {
  const program = findMinio();
  const folder = mkdtempSync(path.join(tmpdir(), 'tessera-minio-'));
  mkdirSync(path.join(folder, 'data/tessera'), { recursive: true });
  const [address, secret] = [`127.0.0.1:${await freePort()}`, randomUUID()];
  const settings = {
    ROOT_USER: 'tessera',
    ROOT_PASSWORD: secret,
    UPDATE: 'off',
    BROWSER: 'off',
    CALLHOME_ENABLE: 'off',
  };
  const env = Object.fromEntries(
    Object.entries(settings).map(([name, value]) => [`MINIO_${name}`, value]),
  );
  const args = ['server', '--quiet', '--address', address, '--certs-dir', 'certs', 'data'];
  const child = spawn(program, args, {
    cwd: folder,
    env: { ...process.env, ...env },
    stdio: 'ignore',
  });

  const isReady = () =>
    fetch(`http://${address}/minio/health/cluster`).then(
      ({ ok }) => ok,
      () => false,
    );
  while (!(await isReady())) {
    if (child.exitCode !== null) throw new Error('MinIO stopped before it was ready.');
    await pause(200);
  }
  return {
    url: `http://tessera:${secret}@${address}/tessera`,
    async stop() {
      child.kill('SIGKILL');
      await once(child, 'exit');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
