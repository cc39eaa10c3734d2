import { existsSync, readdirSync } from 'node:fs';
import { describeWidget } from '../../widgets/conformance';

for (const name of readdirSync('widgets')) {
  if (existsSync(`widgets/${name}/definition.ts`)) describeWidget(`widgets/${name}`);
}
