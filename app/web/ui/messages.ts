export const messages = {
  product: 'Tessera',
  promise: 'From the spreadsheet you have to figures you can stand behind',
  documentTitle: (title: string): string => `${title} · Tessera`,
  breadcrumbs: 'Breadcrumbs',
  loading: 'Loading',
  failed: 'This could not be loaded',
  retry: 'Try again',
  cancel: 'Cancel',
  search: 'Search',
  noRecords: 'No records found',
  rowsPerPage: 'Rows per page',
  previousPage: 'Previous page',
  nextPage: 'Next page',
  pageRange: (first: number, last: number, total: number): string =>
    `${first.toLocaleString('en')}–${last.toLocaleString('en')} of ${total.toLocaleString('en')}`,
};
