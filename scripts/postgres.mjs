import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { freePort, installWithApt, run } from './run.mjs';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).reverse() : [];
  const folders = [
    ...versions.map((version) => path.join(DEBIAN, version, 'bin')),
    ...(process.env.PATH ?? '').split(path.delimiter),
  ];
  const needed = ['initdb', 'pg_ctl', 'postgres'];
  return folders.find((folder) => needed.every((name) => existsSync(path.join(folder, name))));
}

/** PostgreSQL refuses to run as root, so root lends it the `nobody` account. */
function unprivileged() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a throwaway PostgreSQL on loopback, installing it first where that is possible. */
export async function startPostgres() {
  const programs = findPrograms() ?? (installWithApt(['postgresql']) && findPrograms());
  if (!programs) throw new Error('Install PostgreSQL, so that initdb and pg_ctl are on the PATH.');

  const folder = mkdtempSync(path.join(tmpdir(), 'tessera-postgres-'));
  const user = unprivileged();
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const call = (name, ...args) =>
    run(path.join(programs, name), ['-D', 'data', ...args], {
      ...user,
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });

  const port = await freePort();
  const settings = `-p ${port} -h 127.0.0.1 -k '' -c fsync=off`;
  call(
    'initdb',
    '--username=tessera',
    '--auth=trust',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  call('pg_ctl', 'start', '--wait', '--log=postgres.log', `--options=${settings}`);
  return {
    url: `postgres://tessera@127.0.0.1:${port}/postgres`,
    stop() {
      call('pg_ctl', 'stop', '--mode=immediate');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
