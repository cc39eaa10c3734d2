import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { root, run } from './run.mjs';

const SOURCES = ['app', 'registry', 'widgets', 'machines', 'fixtures', 'stories', 'scripts/build'];
export const ROLLUP = 'node_modules/rollup/dist/bin/rollup';

function fingerprint(files) {
  const hash = createHash('sha256');
  for (const file of files) hash.update(file).update(readFileSync(path.join(root, file)));
  return hash.digest('hex');
}

/** Does the work unless the stamp says that it was done for exactly these files. */
function whenStale(stampFile, files, work, force = false) {
  const stamp = path.join(root, stampFile);
  const wanted = fingerprint(files);
  if (!force && existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  work();
  writeFileSync(stamp, wanted);
}

export function install() {
  whenStale('node_modules/.tessera-stamp', ['package-lock.json'], () =>
    run('npm', ['ci', '--include=dev'], {
      shell: process.platform === 'win32',
      env: { ...process.env, TESSERA_SKIP_BUILD: '1' },
    }),
  );
}

export function build({ force = false } = {}) {
  const sources = SOURCES.flatMap((folder) =>
    readdirSync(path.join(root, folder), { recursive: true }).map((name) =>
      path.join(folder, name),
    ),
  ).filter((file) => !/\.test\./.test(file) && statSync(path.join(root, file)).isFile());
  const files = ['package-lock.json', 'rollup.config.mjs', ...sources.sort()];
  const work = () => {
    run(process.execPath, [ROLLUP, '--config']);
    run(process.execPath, ['scripts/build/package.mjs']);
  };
  whenStale('dist/.stamp', files, work, force);
}
