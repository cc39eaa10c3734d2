import path from 'node:path';
import { root } from '../run.mjs';

/** Inside this project, the package's exports mean their source. tsconfig.json says the same. */
export const SOURCE_OF = {
  'tessera-esg/registry': path.join(root, 'registry/index.ts'),
  'tessera-esg/kit': path.join(root, 'widgets/kit/index.ts'),
};
