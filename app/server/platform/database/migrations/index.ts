import type { Kysely, Migration } from 'kysely';
import { accounts } from './001-accounts';
import { platform } from './002-platform';
import { catalogue } from './003-catalogue';
import { dataSets } from './004-data-sets';
import { views } from './005-views';
import { images } from './006-images';
import { viewVersions } from './007-view-versions';
import { viewDetails } from './008-view-details';
import { shareLinks } from './009-share-links';
import { subscriptions } from './010-subscriptions';
import { dataSetSources } from './011-data-set-sources';
import { dataQuality } from './012-data-quality';
import { rawUploads } from './013-raw-uploads';
import { peopleData } from './014-people-data';
import { carbon } from './015-carbon';
import { signIn } from './016-sign-in';
import { users } from './017-users';
import { shell } from './018-shell';
import { auditNames } from './019-audit';
import { reports } from './020-reports';
import { reportDocuments } from './021-report-documents';
import { auditorAccess } from './022-auditor-access';
import { suppliers } from './023-suppliers';
import { events } from './024-events';
import { submissions } from './025-submissions';
import { marketplace } from './026-marketplace';
import { hub } from './027-hub';
import { surveys } from './028-surveys';
import { content } from './029-content';
import { communications } from './030-communications';
import { attempts } from './031-attempts';
import { longLists } from './032-long-lists';
import { derivedFiles } from './033-derived-files';
import { schemaFor, type DatabaseKind, type Schema } from './schema';

/** A migration that has been released never changes. Add another after it. */
const MIGRATIONS: Record<string, (schema: Schema) => Promise<void>> = {
  '001-accounts': accounts,
  '002-platform': platform,
  '003-catalogue': catalogue,
  '004-data-sets': dataSets,
  '005-views': views,
  '006-images': images,
  '007-view-versions': viewVersions,
  '008-view-details': viewDetails,
  '009-share-links': shareLinks,
  '010-subscriptions': subscriptions,
  '011-data-set-sources': dataSetSources,
  '012-data-quality': dataQuality,
  '013-raw-uploads': rawUploads,
  '014-people-data': peopleData,
  '015-carbon': carbon,
  '016-sign-in': signIn,
  '017-users': users,
  '018-shell': shell,
  '019-audit': auditNames,
  '020-reports': reports,
  '021-report-documents': reportDocuments,
  '022-auditor-access': auditorAccess,
  '023-suppliers': suppliers,
  '024-events': events,
  '025-submissions': submissions,
  '026-marketplace': marketplace,
  '027-hub': hub,
  '028-surveys': surveys,
  '029-content': content,
  '030-communications': communications,
  '031-attempts': attempts,
  '032-long-lists': longLists,
  '033-derived-files': derivedFiles,
};

export function migrationsFor(kind: DatabaseKind): Record<string, Migration> {
  const toMigration = (migrate: (schema: Schema) => Promise<void>): Migration => ({
    // Kysely opens a transaction for PostgreSQL only, and half a migration cannot be run again.
    up: (db: Kysely<unknown>) =>
      db.isTransaction
        ? migrate(schemaFor(db, kind))
        : db.transaction().execute((transaction) => migrate(schemaFor(transaction, kind))),
  });
  return Object.fromEntries(
    Object.entries(MIGRATIONS).map(([name, migrate]) => [name, toMigration(migrate)]),
  );
}
