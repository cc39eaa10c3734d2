import { installChromium } from './chromium.mjs';
import { startMinio } from './minio.mjs';
import { startPostgres } from './postgres.mjs';
import { build, install } from './prepare.mjs';
import { run } from './run.mjs';
import { installTrino, startTrino } from './trino.mjs';

install();
await installChromium();
build();

const whyNoTrino = installTrino();
if (whyNoTrino && process.env.CI) throw new Error(`Trino cannot be had: ${whyNoTrino}`);
if (whyNoTrino) console.warn(`Skipping the tests of Trino, which cannot be had: ${whyNoTrino}`);

const postgres = await startPostgres();
let minio, trino;
try {
  minio = await startMinio();
  if (!whyNoTrino) trino = await startTrino(minio.url);
  const names = ['services', 'api-on-postgres', ...(trino ? ['api-on-trino'] : [])];
  const projects = names.flatMap((name) => ['--project', name]);
  run(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', 'run', ...projects, ...process.argv.slice(2)],
    {
      env: {
        ...process.env,
        TESSERA_TEST_POSTGRES_URL: postgres.url,
        TESSERA_TEST_S3_URL: minio.url,
        TESSERA_TEST_TRINO_URL: trino?.url,
      },
    },
  );
} finally {
  await trino?.stop();
  postgres.stop();
  await minio?.stop();
}
