import type { Permission } from './permissions';

export const AREAS = {
  portal: 'Portal',
  corporate: 'Corporate dashboards',
  views: 'Views',
  insights: 'Insight pages',
  data: 'Data',
  reports: 'Integrated reports',
  partners: 'Suppliers and events',
  social: 'Social Studio',
  admin: 'Administration',
};
export type Area = keyof typeof AREAS;

export interface PermissionLabel {
  area: Area;
  label: string;
  /** It shows something, and changes nothing. */
  onlySees?: boolean;
  /** It is of little use without this one. */
  needs?: Permission;
}

const sees = (area: Area, label: string): PermissionLabel => ({ area, label, onlySees: true });
const does = (area: Area, label: string, needs?: Permission): PermissionLabel => ({
  area,
  label,
  needs,
});

/** In the order that a form lists them. */
export const PERMISSION_LABELS: Record<Permission, PermissionLabel> = {
  'admin-portal-access': does('portal', 'Open the admin area'),
  'supplier-portal-access': does('portal', 'Open the supplier portal'),
  corporate_dashboard_read: sees('corporate', 'Main dashboard'),
  corporate_environment_read: sees('corporate', 'Environment dashboard'),
  corporate_social_read: sees('corporate', 'Social dashboard'),
  corporate_governance_read: sees('corporate', 'Governance dashboard'),
  corporate_supplier_read: sees('corporate', 'Suppliers dashboard'),
  corporate_marketplace_read: sees('corporate', 'Marketplace'),
  corporate_dashboard_write: does('corporate', 'Edit corporate dashboards'),
  insights_reports_read: sees('views', 'Views open to their groups'),
  insights_reports_create: does('views', 'Create and edit views', 'insights_reports_read'),
  insights_supplier: sees('views', 'Partner and supplier views'),
  insights_organizational_health: sees('insights', 'Organisational health and employee experience'),
  insights_productivity: sees('insights', 'Productivity'),
  insights_application_usage: sees('insights', 'Application usage'),
  insights_financial_outcomes: sees('insights', 'Financial outcomes'),
  insights_pulse: sees('insights', 'Pulse'),
  manage_datasets_read: sees('data', 'Data sets and carbon accounts'),
  manage_datasets_write: does('data', 'Upload and change data', 'manage_datasets_read'),
  manage_people_data: does('data', 'Open HR files with names and pay', 'manage_datasets_read'),
  integrated_reports_read: sees('reports', 'Integrated reports'),
  integrated_reports_write: does('reports', 'Write integrated reports', 'integrated_reports_read'),
  integrated_reports_review: does(
    'reports',
    'Review integrated reports',
    'integrated_reports_read',
  ),
  manage_suppliers: does('partners', 'Manage suppliers'),
  manage_events: does('partners', 'Manage events'),
  manage_content: does('social', 'Manage content'),
  manage_interest_groups: does('social', 'Manage interest groups'),
  manage_communications: does('social', 'Manage channels'),
  manage_surveys: does('social', 'Manage surveys'),
  manage_users: does('admin', 'Manage users and groups'),
  manage_settings: does('admin', 'Change the organisation’s settings'),
  manage_beta_features: does('admin', 'Use beta features'),
};
