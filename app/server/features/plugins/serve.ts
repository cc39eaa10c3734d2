import { createHash } from 'node:crypto';
import path from 'node:path';
import type { FastifyInstance } from 'fastify';
import { PLUGIN_LIST_ID, type PluginList } from '../../../contract/plugins';
import type { Plugins } from './load';
import type { Plugin } from './read';

const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

/** The address changes with the content, so browsers may keep the files for good. */
function addressOf({ manifest, files }: Plugin): string {
  const hash = createHash('sha256');
  for (const [name, content] of files) hash.update(name).update(content);
  return `/plugins/${manifest.type}/${hash.digest('hex').slice(0, 12)}`;
}

/** Serves each listed file from memory. No address leads to the disk. */
export function servePlugins(app: FastifyInstance, { loaded }: Plugins): void {
  for (const plugin of loaded) {
    const address = addressOf(plugin);
    for (const [name, content] of plugin.files) {
      app.get(`${address}/${name}`, (_request, reply) =>
        reply
          .type(CONTENT_TYPES[path.extname(name)] ?? 'application/octet-stream')
          .header('cache-control', 'public, max-age=31536000, immutable')
          .send(content),
      );
    }
  }
}

/** Lists the plugins in the page's own HTML, so that finding them costs no call. */
export function pluginHead({ loaded, refused }: Plugins): string {
  if (loaded.length + refused.length === 0) return '';
  const plugins = loaded.map((plugin) => {
    const { type, version, definition, styles } = plugin.manifest;
    const address = addressOf(plugin);
    return {
      folder: plugin.folder,
      type,
      version,
      definition: `${address}/${definition}`,
      styles: styles.map((file) => `${address}/${file}`),
    };
  });
  const list: PluginList = { plugins, anyRefused: refused.length > 0 };
  const json = JSON.stringify(list).replaceAll('<', '\\u003c');
  return [
    `<script type="application/json" id="${PLUGIN_LIST_ID}">${json}</script>`,
    ...plugins.map(({ definition }) => `<link rel="modulepreload" href="${definition}" />`),
  ].join('\n');
}
