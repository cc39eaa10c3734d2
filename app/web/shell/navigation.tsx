import {
  Calendar,
  Chat,
  Cloud,
  Cog,
  Control,
  Database,
  Form,
  History,
  Home,
  LabTest,
  Manual,
  Media,
  Office,
  People,
  Pin,
  Settings,
  Shop,
  Star,
  Tree,
  Truck,
  Upload,
  User,
} from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { READS_AUDIT } from '../../contract/audit';
import { READS_REPORTS } from '../../contract/frameworks';
import { INSIGHT_NAMES, INSIGHT_TITLES, insightLink } from '../../contract/insights';
import { OPENS_MARKETPLACE } from '../../contract/marketplace';
import { can, type Permission, type Requirement } from '../../contract/permissions';
import { REPORT_PAGES } from '../../contract/reports';
import { PAGES, SECTIONS } from '../../contract/views';
import { paths } from '../ui/paths';
import { INSIGHT_ICONS } from '../features/insights';
import { messages } from './messages';

export interface Destination {
  label: string;
  to: string;
  icon: ReactElement;
  needs: Requirement;
  /** The header shows it as a link of its own while there is room, and not in a menu. */
  prominent?: boolean;
}

export interface Section {
  title: string;
  /** On the header's button for its menu. */
  short: string;
  items: Destination[];
}

const INSIGHTS: Section = {
  title: messages.insights,
  short: messages.insights,
  items: [
    {
      label: messages.dashboard,
      to: paths.home,
      icon: <Home />,
      needs: PAGES.dashboard,
      prominent: true,
    },
    {
      label: messages.environment,
      to: '/general/environment',
      icon: <Tree />,
      needs: PAGES.environment,
      prominent: true,
    },
    {
      label: messages.social,
      to: '/general/social',
      icon: <People />,
      needs: PAGES.social,
      prominent: true,
    },
    {
      label: messages.governance,
      to: '/general/governance',
      icon: <Office />,
      needs: PAGES.governance,
      prominent: true,
    },
    {
      label: messages.suppliers,
      to: '/general/suppliers',
      icon: <Truck />,
      needs: PAGES.suppliers,
      prominent: true,
    },
    ...INSIGHT_NAMES.map((page) => ({
      label: INSIGHT_TITLES[page],
      to: insightLink(page),
      icon: INSIGHT_ICONS[page],
      needs: PAGES[page],
    })),
    {
      label: messages.marketplace,
      to: paths.marketplace,
      icon: <Shop />,
      needs: OPENS_MARKETPLACE,
    },
    {
      label: messages.bookmarks,
      to: paths.bookmarks,
      icon: <Star />,
      needs: SECTIONS.bookmarks,
    },
    {
      label: messages.partner,
      to: paths.partner,
      icon: <Pin />,
      needs: SECTIONS.partner,
    },
  ],
};

/** The sections of the tools menu. */
export const STUDIOS: Section[] = [
  {
    title: messages.management,
    short: messages.short.management,
    items: [
      { label: messages.users, to: paths.users, icon: <User />, needs: 'manage_users' },
      {
        label: messages.dashboards,
        to: paths.views,
        icon: <Control />,
        needs: 'insights_reports_read',
      },
      {
        label: messages.data,
        to: paths.dataSets,
        icon: <Database />,
        needs: 'manage_datasets_read',
      },
      { label: messages.partners, to: paths.partners, icon: <Truck />, needs: 'manage_suppliers' },
      { label: messages.events, to: paths.events, icon: <Calendar />, needs: 'manage_events' },
      { label: messages.reports, to: REPORT_PAGES, icon: <Manual />, needs: READS_REPORTS },
      { label: messages.carbon, to: paths.carbon, icon: <Cloud />, needs: 'manage_datasets_read' },
      {
        label: messages.organisation,
        to: paths.organisation,
        icon: <Cog />,
        needs: 'manage_settings',
      },
      { label: messages.audit, to: paths.audit, icon: <History />, needs: READS_AUDIT },
    ],
  },
  {
    title: messages.socialStudio,
    short: messages.short.social,
    items: [
      { label: messages.content, to: paths.content, icon: <Media />, needs: 'manage_content' },
      {
        label: messages.interestGroups,
        to: paths.interestGroups,
        icon: <People />,
        needs: 'manage_interest_groups',
      },
      {
        label: messages.channels,
        to: paths.communication,
        icon: <Chat />,
        needs: 'manage_communications',
      },
      { label: messages.surveys, to: paths.surveys, icon: <Form />, needs: 'manage_surveys' },
      {
        label: messages.platformSettings,
        to: paths.platformSettings,
        icon: <Settings />,
        needs: 'manage_settings',
      },
    ],
  },
  {
    title: messages.beta,
    short: messages.short.beta,
    items: [
      {
        label: messages.betaData,
        to: paths.betaDataSets,
        icon: <LabTest />,
        needs: 'manage_beta_features',
      },
    ],
  },
];

export function sectionsFor(roles: Permission[]): Section[] {
  return [INSIGHTS, ...STUDIOS]
    .map((section) => ({
      ...section,
      items: section.items.filter(({ needs }) => can(roles, needs)),
    }))
    .filter(({ items }) => items.length > 0);
}

/** The first screen that the user may open, which is where home leads. */
export function homeFor(roles: Permission[]): string {
  return sectionsFor(roles)[0]?.items[0]?.to ?? paths.account;
}

/** The screens that no section lists, for the command palette. */
const ELSEWHERE: Destination[] = [
  { label: messages.upload, to: paths.upload, icon: <Upload />, needs: 'manage_datasets_write' },
  { label: messages.employeeHub, to: paths.hub, icon: <Home />, needs: 'admin-portal-access' },
  { label: messages.profile, to: paths.profile, icon: <User />, needs: 'admin-portal-access' },
  {
    label: messages.directory,
    to: paths.directory,
    icon: <People />,
    needs: 'admin-portal-access',
  },
  { label: messages.settings, to: paths.account, icon: <Cog />, needs: 'admin-portal-access' },
];

export function screensFor(roles: Permission[]): (Destination & { section?: string })[] {
  return [
    ...sectionsFor(roles).flatMap(({ title, items }) =>
      items.map((item) => ({ ...item, section: title })),
    ),
    ...ELSEWHERE.filter(({ needs }) => can(roles, needs)),
  ];
}
