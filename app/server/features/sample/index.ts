export { addSampleOrganisation, hasSampleOrganisation } from './load';
