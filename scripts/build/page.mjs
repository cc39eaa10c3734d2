import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { widgetScripts } from './chunks.mjs';
import { importMap } from './host-modules.mjs';

/** The weights that every screen shows. */
const FIRST_FONTS = /poppins-latin-\d+-normal.*\.woff2$/;

/** Keeps style sheets in the module graph, but out of the JavaScript. */
export function skipStyles() {
  return {
    name: 'skip-styles',
    // Plotly's core asks for a map's styles. An id that starts with \0 stays out of the sheet.
    resolveId: (id) => (id.endsWith('/maplibre-gl.css') ? '\0no-map.css' : null),
    load(id) {
      if (!id.endsWith('.css')) return null;
      this.addWatchFile(id);
      return { code: '', moduleSideEffects: true };
    },
  };
}

/** Writes one style sheet from every imported one, the early script, and the page that loads it all. */
export function page(template, earlyScript) {
  return {
    name: 'page',
    buildStart() {
      this.addWatchFile(template);
      this.addWatchFile(earlyScript);
    },
    async generateBundle(_options, bundle) {
      const entry = Object.values(bundle).find((chunk) => chunk.isEntry && chunk.name === 'main');
      const sheets = styleSheets(entry.facadeModuleId, (id) => this.getModuleInfo(id));
      const built = [
        ...(await bundleStyles(sheets)),
        ...(await bundleEarly(earlyScript, widgetScripts(bundle, entry))),
      ];
      const files = built.map((file) => ({
        type: 'asset',
        fileName: `assets/${path.basename(file.path)}`,
        source: file.contents,
      }));
      const named = (pattern) =>
        files.map((file) => file.fileName).filter((name) => pattern.test(name));
      const head = [
        `<script type="importmap">${importMap(bundle)}</script>`,
        `<script type="module" src="/${entry.fileName}"></script>`,
        ...entry.imports.map((file) => `<link rel="modulepreload" href="/${file}" />`),
        // Before the style sheet, which it would otherwise wait for.
        `<script src="/${named(/\.js$/)[0]}"></script>`,
        `<link rel="stylesheet" href="/${named(/\.css$/)[0]}" />`,
        ...named(FIRST_FONTS).map(
          (file) => `<link rel="preload" href="/${file}" as="font" crossorigin />`,
        ),
      ];
      const source = readFileSync(template, 'utf8').replace('</head>', `${head.join('\n')}</head>`);
      for (const file of [...files, { type: 'asset', fileName: 'index.html', source }]) {
        this.emitFile(file);
      }
    },
  };
}

/** In import order, with those of lazily loaded code last. */
function styleSheets(entry, moduleInfo) {
  const seen = new Set();
  const queue = [entry];
  const visit = (id) => {
    if (seen.has(id)) return;
    seen.add(id);
    moduleInfo(id)?.importedIds.forEach(visit);
    queue.push(...(moduleInfo(id)?.dynamicallyImportedIds ?? []));
  };
  for (const id of queue) visit(id);
  return [...seen].filter((id) => id.endsWith('.css') && !id.startsWith('\0'));
}

async function bundleStyles(sheets) {
  const contents = sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join('\n');
  const { outputFiles } = await build({
    stdin: { contents, loader: 'css', resolveDir: '.' },
    loader: { '.woff2': 'file', '.woff': 'file', '.svg': 'file' },
    entryNames: 'styles-[hash]',
    outdir: 'assets',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles;
}

/** Apart from the rest, so that it shares no chunk and waits for none. */
async function bundleEarly(script, scripts) {
  const { outputFiles } = await build({
    entryPoints: [script],
    define: { WIDGET_SCRIPTS: JSON.stringify(scripts) },
    entryNames: 'early-[hash]',
    outdir: 'assets',
    target: 'es2022',
    bundle: true,
    minify: true,
    write: false,
  });
  return outputFiles;
}
