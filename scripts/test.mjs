import { installChromium } from './chromium.mjs';
import { build, install } from './prepare.mjs';
import { run } from './run.mjs';

const args = process.argv.slice(2);
const full = args.includes('--full');

install();
await installChromium();
build();

const projects = ['unit', 'api', 'browser'].flatMap((name) => ['--project', name]);
run(
  process.execPath,
  ['node_modules/vitest/vitest.mjs', 'run', ...projects, ...args.filter((arg) => arg !== '--full')],
  { env: { ...process.env, ...(full && { TESSERA_FULL_TESTS: '1' }) } },
);
