export { isRecord, readJson, type Json } from './json';
export { viewFileRoutes } from './routes';
