// `tessera-esg/kit`. Built plugins take these from the page, so removing or changing one raises
// CONTRACT_VERSION. The rest of this folder is private.

export { buildResult, months, type ResultSketch } from './build-result';
export { Canvas } from './Canvas';
export { categoryColors, colorAt, inkOn, measureColor, paintOf, type Paint } from './colors';
export { Notice } from './Notice';
export { categoriesOf, markOf, titleWithUnit } from './results';
export { rootStyle } from './root-style';
export { centreOf, distanceTo, labelBlock } from './scene';
export type { Label, Point, Rect, Size, Target, TooltipContent } from './scene';
export { selectEvent } from './select-event';
export { scrolledSize } from './sheet';
export { lineHeight, shorten, textWidth, widest, wrap, type Font } from './text';
