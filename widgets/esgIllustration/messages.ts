export const messages = {
  noImage: 'Choose an image in this widget’s settings.',
  notLoaded: 'The image could not be loaded.',
  drawingOf: (subject: string): string => `A drawing about ${subject.toLowerCase()}`,
};
