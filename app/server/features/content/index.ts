export { contentRoutes } from './routes';
export { addSampleContent } from './sample';
export { contentViews } from './views';
