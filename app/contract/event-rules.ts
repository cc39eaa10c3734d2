import { findUnit } from 'tessera-esg/registry';
import { eventMessages as messages, hasTime } from './events';
import type { WantedIndicator } from './wanted-indicators';

export interface EventPlan {
  from: string;
  to: string;
  deadline: string | null;
  indicators: WantedIndicator[];
}

export interface Fault {
  field: 'to' | 'deadline' | 'indicators';
  message: string;
}

export const isEmissionsUnit = (unit: string): boolean => findUnit(unit)?.kind === 'emissions';

function indicatorFault(indicators: WantedIndicator[]): string | undefined {
  if (indicators.length === 0) return messages.noIndicators;
  const repeated = indicators.find(({ key, name }, at) =>
    indicators
      .slice(0, at)
      .some((other) => other.key === key || other.name.toLowerCase() === name.toLowerCase()),
  );
  if (repeated) return messages.sameIndicator(repeated.name);
  const misplaced = indicators.find((one) => one.scope3Category && !isEmissionsUnit(one.unit));
  return misplaced && messages.notEmissions(misplaced.name);
}

/** The rules between fields. The server applies them once a change is laid over what is stored. */
export function faultOf({ from, to, deadline, indicators }: EventPlan): Fault | undefined {
  if (hasTime(from) !== hasTime(to)) return { field: 'to', message: messages.halfTimed };
  if (to < from) return { field: 'to', message: messages.endsEarly };
  if (!deadline) return undefined;
  if (hasTime(to)) return { field: 'to', message: messages.timedPeriod };
  if (deadline < to) return { field: 'deadline', message: messages.deadlineEarly };
  const message = indicatorFault(indicators);
  return message ? { field: 'indicators', message } : undefined;
}
