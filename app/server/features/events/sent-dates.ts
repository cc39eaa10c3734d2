import { hasOffset, type EventFields } from '../../../contract/events';

const TO_THE_MINUTE = 16;

function onClocks(moment: string, timeZone: string): string {
  if (!hasOffset(moment)) return moment;
  // Swedish writes dates and times as ISO 8601 does.
  return new Date(moment).toLocaleString('sv-SE', { timeZone }).replace(' ', 'T');
}

const spansDays = (from: string, to: string): boolean =>
  from.includes('T00:00:00') && /T(00:00:00|23:59:59)/.test(to);

/**
 * Brings timestamps to the organisation's clocks. A program has no other way to write whole days
 * than from midnight to a day's first or last second, as written or on those clocks.
 */
export function withLocalDates<Fields extends Pick<EventFields, 'from' | 'to'>>(
  fields: Fields,
  timeZone: string,
): Fields {
  const local = { from: onClocks(fields.from, timeZone), to: onClocks(fields.to, timeZone) };
  const days = [fields, local].find(({ from, to }) => spansDays(from, to));
  const { from, to } = days ?? local;
  const length = days ? 10 : TO_THE_MINUTE;
  return { ...fields, from: from.slice(0, length), to: to.slice(0, length) };
}
