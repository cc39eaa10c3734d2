export { hasImage, readImage, storeImage, storeImageFile } from './images';
export { addressesIn, imagesOf, withAddresses, type Images } from './in-charts';
export { imageRoutes } from './routes';
