import { Calendar, Cog, Control, Person, Search, Upload } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import {
  can,
  READS_DASHBOARDS,
  type Permission,
  type Requirement,
} from '../../../contract/permissions';
import { messages } from './messages';

interface Step {
  title: string;
  text: string;
  icon: ReactElement;
  needs?: Requirement;
}

const STEPS: Step[] = [
  { ...messages.dates, icon: <Calendar />, needs: READS_DASHBOARDS },
  { ...messages.upload, icon: <Upload />, needs: 'manage_datasets_write' },
  { ...messages.build, icon: <Control />, needs: 'insights_reports_create' },
  { ...messages.organisation, icon: <Cog />, needs: 'manage_settings' },
  { ...messages.search, icon: <Search /> },
  { ...messages.yours, icon: <Person /> },
];

export function stepsFor(roles: Permission[]): Step[] {
  return STEPS.filter(({ needs }) => !needs || can(roles, needs));
}
