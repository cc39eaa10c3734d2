import { formatDate, todayIn } from 'tessera-esg/registry';

/** An instant as the organisation's clocks showed it: `05 Mar 2024, 14:30`. */
export function formatMoment(iso: string, timeZone: string): string {
  const moment = new Date(iso);
  const time = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' }).format(moment);
  return `${formatDate(todayIn(timeZone, moment))}, ${time}`;
}

/** The day of an instant, by those clocks. */
export function formatDayOf(iso: string, timeZone: string): string {
  return formatDate(todayIn(timeZone, new Date(iso)));
}
