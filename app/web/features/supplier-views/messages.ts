export const messages = {
  title: 'Dashboards',
  description: (organisation: string): string =>
    `What ${organisation} has shared with you. Each shows only your own figures.`,
  ownFigures: 'Only your own figures are shown.',
  none: 'No dashboards yet',
  noneHelp: 'They appear here once your customer shares one with its suppliers.',
  empty: 'This dashboard is empty',
  gone: 'This dashboard is no longer shared with you',
  back: 'All dashboards',
  download: 'Download',
  preview: 'Preview as a supplier',
  searchSuppliers: 'Search suppliers',
  noSuppliers: 'No approved supplier found.',
  moreSuppliers: 'Search to find the others.',
  previewing: (name: string): string => `You are seeing this dashboard as ${name} does.`,
  endPreview: 'End preview',
};
