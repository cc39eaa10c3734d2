import { installChromium } from './chromium.mjs';
import { build, install } from './prepare.mjs';
import { run } from './run.mjs';

const args = process.argv.slice(2);
const full = args.includes('--full');

install();
await installChromium();
build();

const kinds = args.includes('--package') ? ['package'] : ['unit', 'api', 'browser'];
const projects = kinds.flatMap((name) => ['--project', name]);
run(
  process.execPath,
  [
    'node_modules/vitest/vitest.mjs',
    'run',
    ...projects,
    ...args.filter((arg) => !['--full', '--package'].includes(arg)),
  ],
  { env: { ...process.env, ...(full && { TESSERA_FULL_TESTS: '1' }) } },
);
