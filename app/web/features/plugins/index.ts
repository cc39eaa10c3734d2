export { loadPlugins } from './load';
export { RefusedPlugins } from './RefusedPlugins';
