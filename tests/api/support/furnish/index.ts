import { furnishContent } from './content';
import { furnishCommunications } from './communications';
import { furnishEvents } from './events';
import { supplierViews } from './supplier-views';
import { furnishGroups } from './interest-groups';
import { furnishMarketplace } from './marketplace';
import { furnishSuppliers, SUPPLIER_FILES } from './suppliers';
import { furnishSubmissions } from './submissions';
import { furnishSurveys } from './surveys';

/**
 * One function for each area, which makes one of each of its things in an organisation and returns
 * their ids by kind. It gets `{ server, org, owner, supplier, name, figure, ids }`: `name` and
 * `figure` must never reach another organisation, and `ids` has what earlier areas made.
 */
export const AREAS = [
  furnishSuppliers,
  furnishEvents,
  supplierViews,
  furnishSubmissions,
  furnishSurveys,
  furnishMarketplace,
  furnishGroups,
  furnishContent,
  furnishCommunications,
];

/** What an upload is sent, by endpoint, where a CSV of records will not do. */
export const AREA_FILES = [...SUPPLIER_FILES];
