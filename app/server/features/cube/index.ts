export { cubeRoutes } from './routes';
