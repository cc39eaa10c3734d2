import {
  Cloud,
  Cog,
  Control,
  Database,
  History,
  Home,
  LabTest,
  Office,
  People,
  Pin,
  Star,
  Tree,
  Truck,
} from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import { READS_AUDIT } from '../../contract/audit';
import { can, type Permission, type Requirement } from '../../contract/permissions';
import { PAGES, SECTIONS } from '../../contract/views';
import { paths } from '../ui/paths';
import { messages } from './messages';

export interface Destination {
  label: string;
  to: string;
  icon: ReactElement;
  needs: Requirement;
  /** The header, which is short of room, shows only its icon. */
  compact?: boolean;
}

export interface Section {
  title: string;
  items: Destination[];
  /** The header has no room for it, so it is only in the menus. */
  menuOnly?: boolean;
}

const INSIGHTS: Section = {
  title: messages.insights,
  items: [
    { label: messages.dashboard, to: paths.home, icon: <Home />, needs: PAGES.dashboard },
    {
      label: messages.environment,
      to: '/general/environment',
      icon: <Tree />,
      needs: PAGES.environment,
    },
    { label: messages.social, to: '/general/social', icon: <People />, needs: PAGES.social },
    {
      label: messages.governance,
      to: '/general/governance',
      icon: <Office />,
      needs: PAGES.governance,
    },
    {
      label: messages.suppliers,
      to: '/general/suppliers',
      icon: <Truck />,
      needs: PAGES.suppliers,
    },
    {
      label: messages.bookmarks,
      to: paths.bookmarks,
      icon: <Star />,
      needs: SECTIONS.bookmarks,
      compact: true,
    },
    {
      label: messages.partner,
      to: paths.partner,
      icon: <Pin />,
      needs: SECTIONS.partner,
      compact: true,
    },
  ],
};

/** The sections of the tools menu. */
export const STUDIOS: Section[] = [
  {
    title: messages.management,
    items: [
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
    title: messages.beta,
    menuOnly: true,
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
