import type { WidgetDefinition } from 'tessera-esg/registry';
import { causeOf, checkedDefinition } from '../../../contract/plugin-definition';
import {
  LOAD_SECONDS,
  PLUGIN_LIST_ID,
  pluginMessages,
  type ListedPlugin,
  type PluginList,
} from '../../../contract/plugins';
import type { Services } from '../../ui/services';
import { messages } from './messages';

function addStyleSheet(href: string): Promise<void> {
  if (document.querySelector(`link[href="${href}"]`)) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const link = Object.assign(document.createElement('link'), { rel: 'stylesheet', href });
    link.onload = () => resolve();
    link.onerror = () => {
      link.remove();
      reject(new Error(messages.noStyles));
    };
    document.head.append(link);
  });
}

async function loadPlugin(plugin: ListedPlugin): Promise<WidgetDefinition> {
  const tooLate = new Promise<never>((_resolve, reject) => {
    setTimeout(() => reject(new Error(pluginMessages.hung(LOAD_SECONDS))), LOAD_SECONDS * 1000);
  });
  const module: { default?: unknown } = await Promise.race([
    import(/* @vite-ignore */ plugin.definition),
    tooLate,
  ]).catch((error: unknown) => {
    throw new Error(messages.failedHere(causeOf(error)));
  });
  const widget = checkedDefinition(module.default, plugin);
  return {
    ...widget,
    async view() {
      const [view] = await Promise.all([widget.view(), ...plugin.styles.map(addStyleSheet)]);
      return view;
    },
  };
}

/** The definitions of the plugins that the page's HTML lists. Views wait until they are drawn. */
export async function loadPlugins(): Promise<
  Pick<Services, 'refusedPlugins'> & { widgets: WidgetDefinition[] }
> {
  const text = document.getElementById(PLUGIN_LIST_ID)?.textContent;
  const list: PluginList = text ? JSON.parse(text) : { plugins: [], anyRefused: false };
  const here: Services['refusedPlugins']['here'] = [];
  const widgets = await Promise.all(
    list.plugins.map((plugin) =>
      loadPlugin(plugin).catch((error: unknown) => {
        const refused = { folder: plugin.folder, type: plugin.type, reason: causeOf(error) };
        console.warn(pluginMessages.refused(refused));
        here.push(refused);
        return [];
      }),
    ),
  );
  return { widgets: widgets.flat(), refusedPlugins: { here, onServer: list.anyRefused } };
}
