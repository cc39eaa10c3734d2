export { loadPillars } from './pillars';
export { pillarRoutes } from './routes';
