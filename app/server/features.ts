import { accountRoutes, securityRoutes, signInRoutes } from './features/accounts';
import { auditRoutes } from './features/audit';
import { carbonRoutes } from './features/carbon';
import { catalogueRoutes } from './features/catalogue';
import { contentRoutes, contentViews } from './features/content';
import { communicationRoutes, feedbackRatings, ownCommunications } from './features/communications';
import { coverageRoutes } from './features/coverage';
import { cubeRoutes } from './features/cube';
import {
  dataSetRoutes,
  qualityRoutes,
  rawJobs,
  rawUploadRoutes,
  readDataSet,
} from './features/data-sets';
import { employeeRoutes } from './features/employees';
import { eventRoutes, mailSuppliers } from './features/events';
import { factorRoutes } from './features/factors';
import { frameworkRoutes } from './features/frameworks';
import { imageRoutes } from './features/images';
import { costsCube, insightRoutes, productivityCube } from './features/insights';
import { groupActivity, groupPersonalData, interestGroupRoutes } from './features/interest-groups';
import { inventoryRoutes } from './features/inventory';
import { marketplaceRoutes } from './features/marketplace';
import { mediaRoutes } from './features/media';
import { notificationRoutes } from './features/notifications';
import { onboardingRoutes, ownOnboarding } from './features/onboarding';
import { deliverMailOrTell, organisationRoutes } from './features/organisation';
import { pillarRoutes } from './features/pillars';
import { pluginRoutes } from './features/plugins';
import { queryRoutes } from './features/query';
import { searchRoutes } from './features/search';
import { documentRoutes, generateDocuments, removeDocuments } from './features/report-documents';
import { evidenceRoutes } from './features/report-evidence';
import { reportRemoval, reportRoutes } from './features/reports';
import { shareLinkRoutes } from './features/share-links';
import { setupRoutes } from './features/setup';
import { shellRoutes } from './features/shell';
import { ssoRoutes } from './features/sso';
import { readSupplierSheet, submissionRoutes } from './features/submissions';
import { subscriptionRoutes } from './features/subscriptions';
import { suggestRoutes } from './features/suggest';
import { suppliersCube } from './features/supplier-figures';
import { supplierViewRoutes } from './features/supplier-views';
import { inviteSuppliers, supplierContact, supplierRoutes } from './features/suppliers';
import { questionnairesCube, surveyInvitations, surveyRoutes } from './features/surveys';
import { hubUsage, usageCube, usageRoutes } from './features/usage';
import { corePersonalData, userRoutes } from './features/users';
import { viewFileRoutes } from './features/view-files';
import { viewRoutes } from './features/views';
import type { FactCube } from './platform/facts';
import type { Route } from './platform/http/route';
import type { Job } from './platform/jobs/queue';
import type { PersonalData } from './platform/personal-data';

/** All that is exported and erased for one person. A feature that holds more adds it here. */
const personalData: PersonalData[] = [
  ...corePersonalData,
  supplierContact,
  surveyInvitations,
  hubUsage,
  contentViews,
  ownOnboarding,
  ownCommunications,
  ...groupPersonalData,
];

export const cubes: FactCube[] = [
  suppliersCube,
  questionnairesCube,
  usageCube(groupActivity, feedbackRatings),
  productivityCube,
  costsCube,
];

export const routes: Route[] = [
  ...accountRoutes,
  ...signInRoutes,
  ...securityRoutes,
  ...setupRoutes,
  ...ssoRoutes,
  ...auditRoutes,
  ...userRoutes(personalData),
  ...organisationRoutes,
  ...notificationRoutes,
  ...searchRoutes,
  ...shellRoutes,
  ...viewRoutes,
  ...viewFileRoutes,
  ...shareLinkRoutes,
  ...supplierViewRoutes,
  ...subscriptionRoutes,
  ...catalogueRoutes,
  ...coverageRoutes,
  ...carbonRoutes,
  ...inventoryRoutes,
  ...queryRoutes,
  ...suggestRoutes,
  ...cubeRoutes,
  ...dataSetRoutes,
  ...qualityRoutes,
  ...rawUploadRoutes,
  ...eventRoutes,
  ...factorRoutes,
  ...frameworkRoutes,
  ...reportRoutes,
  reportRemoval(removeDocuments),
  ...documentRoutes,
  ...evidenceRoutes,
  ...supplierRoutes,
  ...marketplaceRoutes,
  ...submissionRoutes,
  ...surveyRoutes,
  ...employeeRoutes,
  ...pillarRoutes,
  ...onboardingRoutes,
  ...communicationRoutes,
  ...interestGroupRoutes,
  ...mediaRoutes,
  ...contentRoutes,
  ...usageRoutes,
  ...insightRoutes,
  ...imageRoutes,
  ...pluginRoutes,
];

export const jobs: Job<unknown>[] = [
  deliverMailOrTell,
  readDataSet,
  readSupplierSheet,
  generateDocuments,
  mailSuppliers,
  inviteSuppliers,
  ...rawJobs,
];
