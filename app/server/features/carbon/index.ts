export { carbonRoutes } from './routes';
export { acceptSuggestions } from './suggestions';
