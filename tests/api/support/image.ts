/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMQasgDAAGoAQEUYfrPAAAAAElFTkSuQmCC',
  'base64',
);
export const PIXEL_URL = `data:image/png;base64,${PIXEL.toString('base64')}`;
