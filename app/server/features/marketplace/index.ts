export { createInitiative } from './catalogue';
export { marketplaceRoutes } from './routes';
