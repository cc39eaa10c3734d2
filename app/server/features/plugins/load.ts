import { readdir } from 'node:fs/promises';
import path from 'node:path';
import type { FastifyBaseLogger } from 'fastify';
import type { WidgetDefinition } from 'tessera-esg/registry';
import {
  pluginMessages as messages,
  type PluginReport,
  type RefusedPlugin,
} from '../../../contract/plugins';
import { messageOf } from '../../platform/errors';
import { isMissing, MANIFEST, readPlugin, type Plugin } from './read';

export interface Plugins {
  loaded: Plugin[];
  refused: RefusedPlugin[];
}

/** Reads `plugins/` in order of name. A plugin that is refused leaves the others alone. */
export async function loadPlugins(
  dataDir: string,
  builtIn: readonly WidgetDefinition[],
  log: Pick<FastifyBaseLogger, 'info' | 'warn'>,
): Promise<Plugins> {
  const root = path.join(dataDir, 'plugins');
  const plugins: Plugins = { loaded: [], refused: [] };
  const refuse = (folder: string, reason: string): void => {
    plugins.refused.push({ folder, reason });
    log.warn(messages.refused({ folder, reason }));
  };
  const entries = await readdir(root, { withFileTypes: true }).catch((error: unknown) => {
    if (!isMissing(error)) refuse('*', messageOf(error));
    return [];
  });
  if (entries.some(({ name }) => name === MANIFEST)) refuse(MANIFEST, messages.noFolder);

  const folders = entries.filter((entry) => !entry.isFile() && !entry.name.startsWith('.'));
  for (const folder of folders.map(({ name }) => name).sort()) {
    try {
      const plugin = await readPlugin(path.join(root, folder), builtIn, plugins.loaded);
      plugins.loaded.push(plugin);
      log.info(messages.loaded(folder, plugin.widget.title));
    } catch (error) {
      refuse(folder, messageOf(error));
    }
  }
  return plugins;
}

export function reportOf({ loaded, refused }: Plugins): PluginReport {
  return {
    loaded: loaded.map(({ folder, manifest: { type, version } }) => ({ folder, type, version })),
    refused,
  };
}
