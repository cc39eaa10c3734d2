export { Cover } from './Cover';
export { ImageField } from './ImageField';
export { PlayableField, useFileUrl } from './PlayableField';
export { Player } from './Player';
export { useMediaUpload, type MediaUpload } from './use-media-upload';
