import path from 'node:path';

const nameOf = (id) => path.relative('.', id.replace('\0', '')).replaceAll(path.sep, '/');

const BASE = /^registry\/|(^|\/)node_modules\/(react|react-dom|yup|classnames)\//;
/** Flows and Plotly serve few widgets, and stay with those. */
const KIT = /^widgets\/kit\/(?!flows\/|plotly\/)/;
const VIEW = /^widgets\/([^/]+)\/View\.tsx$/;

const isShared = (id) => KIT.test(nameOf(id)) || BASE.test(nameOf(id));

function staticImports(entry, moduleInfo) {
  const found = new Set([entry]);
  for (const id of found) moduleInfo(id).importedIds.forEach((next) => found.add(next));
  return found;
}

/**
 * Left alone, Rollup cuts what is shared into some fifty small files. This makes two of them:
 * `base`, which the entry and plugins share, and `kit`, which only widgets' views need. Each takes
 * its dependencies with it.
 */
export function sharedChunks(entry) {
  let atStart;
  return {
    name: 'shared-chunks',
    buildEnd(error) {
      if (!error) atStart = staticImports(path.resolve(entry), (id) => this.getModuleInfo(id));
    },
    outputOptions: (options) => ({
      ...options,
      manualChunks(id, { getModuleInfo }) {
        const name = nameOf(id);
        if (KIT.test(name)) return atStart.has(id) ? 'base' : 'kit';
        // A view that only hands on to the kit, as the pie's does, is not worth a request.
        if (VIEW.test(name) && getModuleInfo(id).importedIds.every(isShared)) return 'kit';
        return BASE.test(name) ? 'base' : undefined;
      },
    }),
  };
}

/** What to fetch for each built-in widget's view, beyond what the entry has loaded. */
export function widgetScripts(bundle, entry) {
  const chunks = Object.values(bundle);
  const shared = [chunks.find(({ name }) => name === 'kit').fileName];
  if (entry.imports.includes(shared[0]))
    throw new Error('The entry and the kit share a library. Name it in BASE.');
  const loaded = [entry.fileName, ...entry.imports, ...shared];
  const urls = (files) => files.map((file) => `/${file}`);
  const byType = chunks.flatMap(({ moduleIds = [], fileName, imports }) =>
    moduleIds.flatMap((id) => {
      const type = VIEW.exec(nameOf(id))?.[1];
      const files = [fileName, ...imports].filter((file) => !loaded.includes(file));
      return type ? [[type, urls(files)]] : [];
    }),
  );
  return { shared: urls(shared), byType };
}
