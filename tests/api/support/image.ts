/** A PNG of one pixel. */
export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGMQasgDAAGoAQEUYfrPAAAAAElFTkSuQmCC',
  'base64',
);
