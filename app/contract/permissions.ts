export const PERMISSIONS = [
  'admin-portal-access',
  'supplier-portal-access',
  'insights_organizational_health',
  'insights_productivity',
  'insights_application_usage',
  'insights_financial_outcomes',
  'insights_pulse',
  'insights_reports_create',
  'insights_reports_read',
  'insights_supplier',
  'manage_users',
  'manage_interest_groups',
  'manage_settings',
  'manage_content',
  'manage_surveys',
  'manage_communications',
  'manage_suppliers',
  'manage_events',
  'manage_beta_features',
  'manage_datasets_read',
  'manage_datasets_write',
  'manage_people_data',
  'integrated_reports_read',
  'integrated_reports_write',
  'integrated_reports_review',
  'corporate_dashboard_read',
  'corporate_dashboard_write',
  'corporate_environment_read',
  'corporate_social_read',
  'corporate_governance_read',
  'corporate_supplier_read',
  'corporate_marketplace_read',
] as const;
export type Permission = (typeof PERMISSIONS)[number];

export const ADMIN_PERMISSIONS = PERMISSIONS.filter((name) => name !== 'supplier-portal-access');

/** One permission, or a list of which any one will do. */
export type Requirement = Permission | readonly Permission[];

/** The permissions that show a dashboard, and so may query the records behind one. */
export const READS_DASHBOARDS: readonly Permission[] = [
  'insights_reports_read',
  'insights_supplier',
  'corporate_dashboard_read',
  'corporate_environment_read',
  'corporate_social_read',
  'corporate_governance_read',
  'corporate_supplier_read',
];

/** Those, and the permissions that show only a cube of facts and its dashboard. */
export const READS_FIGURES: readonly Permission[] = [
  ...READS_DASHBOARDS,
  'manage_suppliers',
  'manage_surveys',
  'insights_organizational_health',
  'insights_productivity',
  'insights_application_usage',
  'insights_financial_outcomes',
  'insights_pulse',
];

export function isEmployee(roles: readonly Permission[]): boolean {
  return !roles.includes('supplier-portal-access');
}

/** A permission of the admin area counts only beside admin-portal-access. */
export function can(roles: readonly Permission[], requirement: Requirement): boolean {
  return [requirement]
    .flat()
    .some(
      (permission) =>
        roles.includes(permission) &&
        (permission === 'supplier-portal-access' || roles.includes('admin-portal-access')),
    );
}
