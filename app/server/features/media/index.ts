export { storeImageInput } from './images';
export { mediaRoutes } from './routes';
export { sampleImage, storeSampleMedia } from './sample';
export { sendMedia } from './send';
export { swapMedia, sweepMedia } from './store';
export { offerUpload, takeUpload } from './uploads';
