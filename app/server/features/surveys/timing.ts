import { USUAL_TIME, WEEKDAYS, type ScheduleFields } from '../../../contract/surveys';
import { nextTime } from '../subscriptions';

type Timing = Pick<ScheduleFields, 'type' | 'value'>;

const EVERY = { Daily: 'day', Weekly: 'week', Monthly: 'month', Quarterly: 'month' } as const;

export const timeOf = ({ type, value }: Timing): string => (type === 'Daily' ? value : USUAL_TIME);

/** The day of its first sending after `now`. Months and calendar quarters send on their first. */
export function nextDay(timing: Timing, timeZone: string, now: Date): string {
  const { type, value } = timing;
  const weekday = WEEKDAYS.indexOf(value) + 1;
  const schedule = { every: EVERY[type], weekday, monthDay: 1, time: timeOf(timing) };
  const { next_day, next_at } = nextTime(schedule, timeZone, now);
  const isMidQuarter = type === 'Quarterly' && Number(next_day.slice(5, 7)) % 3 !== 1;
  return isMidQuarter ? nextDay(timing, timeZone, new Date(next_at)) : next_day;
}
