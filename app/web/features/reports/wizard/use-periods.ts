import { useState } from 'react';
import { todayIn } from 'tessera-esg/registry';
import type { Period } from '../../../../contract/report-content';
import { useUser } from '../../../ui/user';
import { usualPeriods } from './settings';

/** The periods to offer, and the latest of them that has ended. */
export function usePeriods(): { periods: Period[]; lastEnded: Period | undefined } {
  const { timeZone, fiscalYearStart } = useUser().organisation;
  const [today] = useState(() => todayIn(timeZone, new Date()));
  const periods = usualPeriods({ today, fiscalYearStart });
  return { periods, lastEnded: periods.find(({ end }) => end < today) };
}
