import { useState } from 'react';
import { todayIn, type DateRange } from 'tessera-esg/registry';
import { READS_FIGURES } from '../../../../contract/permissions';
import { queryApi } from '../../../../contract/query';
import type { Period } from '../../../../contract/report-content';
import { useCall } from '../../../ui/use-call';
import { useCan, useUser } from '../../../ui/user';
import { likelyPeriod, usualPeriods } from './settings';

export interface Periods {
  periods: Period[];
  likely: Period | undefined;
  /** The dates that records cover, where the user may know. */
  covered: DateRange | undefined;
  isLoading: boolean;
}

export function usePeriods(): Periods {
  const { timeZone, fiscalYearStart } = useUser().organisation;
  const [today] = useState(() => todayIn(timeZone, new Date()));
  const fields = useCall(queryApi.fields, { query: {} }, { enabled: useCan(READS_FIGURES) });
  const covered = fields.data?.dateRange ?? undefined;
  const periods = usualPeriods({ today, fiscalYearStart }, covered);
  const likely = likelyPeriod(periods, today, covered);
  return { periods, likely, covered, isLoading: fields.isLoading };
}
