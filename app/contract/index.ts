import { accountsApi } from './accounts';
import { audienceApi } from './audience';
import { auditApi } from './audit';
import { carbonApi } from './carbon';
import { catalogueApi } from './catalogue';
import { containersApi, contentApi, newsApi, resourcesApi } from './content';
import { coverageApi } from './coverage';
import { cubeApi } from './cube';
import { dataSetSourcesApi } from './data-set-sources';
import { dataSetsApi } from './data-sets';
import { directoryApi } from './directory';
import type { Endpoint } from './endpoint';
import { eventsApi } from './events';
import { factorsApi } from './factor-api';
import { frameworksApi } from './frameworks';
import { imagesApi } from './images';
import { insightsApi } from './insights';
import { inventoryApi } from './inventory';
import { marketplaceApi } from './marketplace';
import { communicationsApi } from './communications';
import { onboardingApi } from './onboarding';
import { groupsApi } from './interest-groups';
import { pillarsApi } from './pillars';
import { postsApi } from './posts';
import { mediaApi } from './media';
import { notificationsApi } from './notifications';
import { organisationApi } from './organisation';
import { pluginsApi } from './plugins';
import { queryApi } from './query';
import { rawUploadsApi } from './raw-uploads';
import { searchApi } from './search';
import { reportDocumentsApi } from './report-documents';
import { auditorApi, evidenceApi } from './report-evidence';
import { reportReviewApi } from './report-review';
import { reportsApi } from './reports';
import { securityApi } from './security';
import { setupApi } from './setup';
import { shareLinksApi } from './share-links';
import { shellApi } from './shell';
import { signInApi } from './sign-in';
import { ssoApi } from './sso';
import { sheetsApi } from './submission-sheets';
import { portalApi, submissionsApi } from './submissions';
import { subscriptionsApi } from './subscriptions';
import { suggestApi } from './suggest';
import { supplierRegistrationApi } from './supplier-registration';
import { suppliersApi } from './suppliers';
import { supplierViewsApi } from './supplier-views';
import { answersApi, surveysApi } from './survey-api';
import { usageApi } from './usage';
import { userGroupsApi } from './user-groups';
import { userImportApi } from './user-import';
import { usersApi } from './users';
import { viewFilesApi } from './view-files';
import { viewVersionsApi } from './view-versions';
import { viewsApi } from './views';

/** Every endpoint, by area. The server refuses to start unless its routes are exactly these. */
export const contract: Record<string, Record<string, Endpoint>> = {
  accounts: accountsApi,
  signIn: signInApi,
  security: securityApi,
  setup: setupApi,
  sso: ssoApi,
  audit: auditApi,
  users: usersApi,
  userGroups: userGroupsApi,
  userImport: userImportApi,
  directory: directoryApi,
  organisation: organisationApi,
  notifications: notificationsApi,
  search: searchApi,
  shell: shellApi,
  views: viewsApi,
  shareLinks: shareLinksApi,
  supplierViews: supplierViewsApi,
  subscriptions: subscriptionsApi,
  viewFiles: viewFilesApi,
  viewVersions: viewVersionsApi,
  catalogue: catalogueApi,
  coverage: coverageApi,
  carbon: carbonApi,
  inventory: inventoryApi,
  query: queryApi,
  suggest: suggestApi,
  cube: cubeApi,
  dataSets: dataSetsApi,
  rawUploads: rawUploadsApi,
  dataSetSources: dataSetSourcesApi,
  events: eventsApi,
  factors: factorsApi,
  frameworks: frameworksApi,
  reports: reportsApi,
  reportDocuments: reportDocumentsApi,
  reportReview: reportReviewApi,
  reportEvidence: evidenceApi,
  auditor: auditorApi,
  suppliers: suppliersApi,
  supplierRegistration: supplierRegistrationApi,
  marketplace: marketplaceApi,
  supplierPortal: portalApi,
  supplierSheets: sheetsApi,
  submissions: submissionsApi,
  surveys: surveysApi,
  surveyAnswers: answersApi,
  audience: audienceApi,
  pillars: pillarsApi,
  onboarding: onboardingApi,
  communications: communicationsApi,
  posts: postsApi,
  interestGroups: groupsApi,
  media: mediaApi,
  resources: resourcesApi,
  containers: containersApi,
  news: newsApi,
  content: contentApi,
  usage: usageApi,
  insights: insightsApi,
  images: imagesApi,
  plugins: pluginsApi,
};
