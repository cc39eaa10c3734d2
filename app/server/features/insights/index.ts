export { costsCube } from './costs';
export { productivityCube } from './productivity';
export { insightRoutes } from './routes';
