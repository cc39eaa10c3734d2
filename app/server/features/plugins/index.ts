export { evaluateDefinition } from './evaluate';
export { loadPlugins, reportOf } from './load';
export { MANIFEST, readPlugin } from './read';
export { pluginRoutes } from './routes';
export { pluginHead, servePlugins } from './serve';
