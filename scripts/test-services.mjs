import { installChromium } from './chromium.mjs';
import { startMinio } from './minio.mjs';
import { startPostgres } from './postgres.mjs';
import { build, install } from './prepare.mjs';
import { run } from './run.mjs';

install();
await installChromium();
build();

const postgres = await startPostgres();
let minio;
try {
  minio = await startMinio();
  const projects = ['--project', 'api', '--project', 'services'];
  run(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...projects, ...process.argv.slice(2)],
    {
      env: {
        ...process.env,
        TESSERA_TEST_POSTGRES_URL: postgres.url,
        TESSERA_TEST_S3_URL: minio.url,
      },
    },
  );
} finally {
  postgres.stop();
  await minio?.stop();
}
