// npm runs this before it packs, after an install, and for an install from git, which has no build yet.
import { existsSync } from 'node:fs';

const has = (name) => existsSync(new URL(`../${name}`, import.meta.url));
// npm 10 runs it on `npm pack --ignore-scripts` too.
const isSkipped =
  process.env.TESSERA_SKIP_BUILD || process.env.npm_config_ignore_scripts === 'true';

if (!isSkipped && has('rollup.config.mjs') && has('node_modules/rollup')) {
  const { build } = await import('./prepare.mjs');
  build();
}
