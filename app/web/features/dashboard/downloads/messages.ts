export const messages = {
  preparing: (format: string): string => `Preparing the ${format.toUpperCase()}`,
  drawing: 'Drawing the widgets',
  drawingOne: 'Drawing the widget',
  writing: (page: number, pages: number): string => `Writing page ${page} of ${pages}`,
  cancel: 'Cancel',
  failed: (cause: string): string => `The file could not be made. ${cause}`,
  tooSlow: 'This widget had not loaded after a minute.',
  noFigures: 'This widget has no figures to download.',
  truncated: 'The query has more rows. The file holds only the first ones.',
  sample: 'Sample data, made up to show what Tessera does',
  filter: (title: string, values: string[]): string => `${title}: ${values.join(', ')}`,
  forSome: (filter: string): string => `${filter} (some widgets)`,
};
