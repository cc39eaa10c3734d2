import { Calculator, Dashboard, Emoji, Heart, MobilePhone, Pulse } from '@blueprintjs/icons';
import type { ReactElement } from 'react';
import type { InsightName } from '../../../contract/insights';
import type { SurveyKind } from '../../../contract/surveys';

export const INSIGHT_ICONS: Record<InsightName, ReactElement<{ size?: number }>> = {
  'organisational-health': <Heart />,
  'employee-experience': <Emoji />,
  'application-usage': <MobilePhone />,
  productivity: <Dashboard />,
  'financial-outcomes': <Calculator />,
  pulse: <Pulse />,
};

/** What fills each page. */
export const FEEDS: Record<InsightName, { survey?: SurveyKind; hub?: true; uploads?: true }> = {
  'organisational-health': { survey: 'wellbeing' },
  'employee-experience': { survey: 'wellbeing', hub: true },
  'application-usage': { hub: true },
  productivity: { survey: 'limitations', uploads: true },
  'financial-outcomes': { survey: 'limitations', uploads: true },
  pulse: { survey: 'pulse' },
};
