import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';

const EAGER_GLOB = /import\.meta\.glob\(\s*"\.\/\*\/([^"*]+)",\s*\{\s*eager: true,?\s*\}\s*\)/;

/** Gives Rollup the one form of Vite's import.meta.glob that widget discovery uses. */
export function folderGlob() {
  return {
    name: 'folder-glob',
    transform(code, id) {
      if (id.includes('node_modules') || !code.includes('import.meta.glob')) return null;
      const [call, file] = EAGER_GLOB.exec(code) ?? this.error('Unsupported import.meta.glob call');
      const folder = path.dirname(id);
      this.addWatchFile(folder);
      const found = readdirSync(folder)
        .sort()
        .map((name) => `./${name}/${file}`)
        .filter((source) => existsSync(path.join(folder, source)))
        .map((source) => JSON.stringify(source));
      const imports = found.map((source, at) => `import * as found${at} from ${source};`);
      const entries = found.map((source, at) => `${source}: found${at}`);
      return { code: imports.join('') + code.replace(call, `{${entries.join(',')}}`), map: null };
    },
  };
}
