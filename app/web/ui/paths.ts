/** The addresses that features link to. */
export const paths = {
  home: '/dashboard',
  login: '/auth/login',
  setup: '/setup',
  account: '/user/account',
  views: '/management/views',
  dataSets: '/management/data-set',
  upload: '/management/data-set/upload-data-set',
  view: ({ viewId, viewTitle }: { viewId: number; viewTitle: string }): string =>
    `/insights/reports/bookmarks/${viewId}?${new URLSearchParams({ view: viewTitle })}`,
};
