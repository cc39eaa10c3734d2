export { readImage, storeImage } from './images';
export { imageRoutes } from './routes';
