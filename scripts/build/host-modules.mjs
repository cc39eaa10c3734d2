import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** What an outside plugin imports from the page, so that both use one copy. */
const HOST_MODULES = require('../../app/contract/host-modules.json');
const PREFIX = '\0host:';

/** Emits an entry for each host module. The page's import map points at them. */
export function hostModules() {
  return {
    name: 'host-modules',
    buildStart() {
      for (const name of HOST_MODULES) {
        this.emitFile({
          type: 'chunk',
          id: PREFIX + name,
          name: `host-${name.replace(/\W/g, '-')}`,
          preserveSignature: 'strict',
        });
      }
    },
    resolveId: (id) => (id.startsWith(PREFIX) ? id : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      if (!name.startsWith('react')) return `export * from '${name}';`;
      // React is CommonJS, so its names have to be listed.
      const names = Object.keys(require(name)).join(', ');
      return `import all from '${name}'; export default all; export const { ${names} } = all;`;
    },
  };
}

export function importMap(bundle) {
  const imports = Object.values(bundle)
    .filter((chunk) => chunk.facadeModuleId?.startsWith(PREFIX))
    .map((chunk) => [chunk.facadeModuleId.slice(PREFIX.length), `/${chunk.fileName}`]);
  return JSON.stringify({ imports: Object.fromEntries(imports) });
}
