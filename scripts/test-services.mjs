import { installChromium } from './chromium.mjs';
import { startPostgres } from './postgres.mjs';
import { build, install } from './prepare.mjs';
import { run } from './run.mjs';

install();
await installChromium();
build();

const postgres = await startPostgres();
try {
  const projects = ['--project', 'api', '--project', 'services'];
  run(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...projects, ...process.argv.slice(2)],
    {
      env: { ...process.env, TESSERA_TEST_POSTGRES_URL: postgres.url },
    },
  );
} finally {
  postgres.stop();
}
