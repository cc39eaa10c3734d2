import { viewLink } from '../../contract/views';

/** The addresses that features link to. */
export const paths = {
  home: '/dashboard',
  login: '/auth/login',
  setup: '/setup',
  shared: '/shared',
  embed: '/embed',
  account: '/user/account',
  views: '/management/views',
  dataSets: '/management/data-set',
  upload: '/management/data-set/upload-data-set',
  carbon: '/management/carbon',
  betaDataSets: '/beta-features/data-set',
  betaUpload: '/beta-features/data-set/upload-data-set',
  bookmarks: '/insights/reports/bookmarks',
  partner: '/insights/partner',
  supplierViews: '/insights/supplier',
  view: viewLink,
};
