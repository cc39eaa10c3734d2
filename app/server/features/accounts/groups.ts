import type { Generated } from 'kysely';
import { READS_DASHBOARDS, type Permission } from '../../../contract/permissions';
import type { Scope } from '../../platform/database';

declare module '../../platform/database' {
  interface Tables {
    user_groups: {
      id: Generated<number>;
      organisation_id: number;
      name: string;
      roles: string;
      revision: Generated<number>;
    };
    group_members: {
      id: Generated<number>;
      organisation_id: number;
      account_id: number;
      group_id: number;
    };
  }
}

const STARTING_GROUPS: Record<string, Permission[]> = {
  Report_Admins: [
    'admin-portal-access',
    'insights_reports_read',
    'insights_reports_create',
    'integrated_reports_read',
    'integrated_reports_write',
    'integrated_reports_review',
  ],
  ESG_Managers: [
    'admin-portal-access',
    'manage_datasets_read',
    'manage_datasets_write',
    'corporate_dashboard_write',
    'corporate_marketplace_read',
    ...READS_DASHBOARDS.filter((name) => name.startsWith('corporate_')),
  ],
  Supplier_Managers: ['admin-portal-access', 'manage_suppliers', 'manage_events'],
  Basic_Users: [],
};

export async function addStartingGroups({ db, organisationId }: Scope): Promise<void> {
  const groups = Object.entries(STARTING_GROUPS).map(([name, roles]) => ({
    organisation_id: organisationId,
    name,
    roles: JSON.stringify(roles),
  }));
  await db.insertInto('user_groups').values(groups).execute();
}

export function listGroups({ db, organisationId }: Scope): Promise<{ id: number; name: string }[]> {
  return db
    .selectFrom('user_groups')
    .select(['id', 'name'])
    .where('organisation_id', '=', organisationId)
    .orderBy('name')
    .execute();
}
