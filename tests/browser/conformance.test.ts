import { existsSync, readdirSync } from 'node:fs';
import { describeWidget } from '../../widgets/conformance';

const folders = readdirSync('widgets')
  .map((name) => `widgets/${name}`)
  .filter((folder) => existsSync(`${folder}/definition.ts`));

for (const [at, folder] of folders.entries()) {
  if (!process.env.TESSERA_SAMPLE_TESTS || at % 3 === 1) describeWidget(folder);
}
