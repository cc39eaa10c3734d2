import { hasTime } from '../../../../contract/events';
import type { Span } from '../form/values';

// The calendar runs in UTC, which stands in for the organisation's clocks: it has no clock changes,
// and is the same in every browser.

export const DAY = 24 * 60;
const MINUTE_MS = 60_000;

export function shifted(moment: string, minutes: number): string {
  const at = Date.parse(hasTime(moment) ? `${moment}Z` : moment) + minutes * MINUTE_MS;
  return new Date(at).toISOString().slice(0, moment.length);
}

export function wallClock(timeZone: string): string {
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'short',
  });
  return clock.format().replace(' ', 'T');
}

/** The calendar ends whole days on the day after the last. */
export function toCalendar({ from, to }: Span): { start: string; end: string; allDay: boolean } {
  const allDay = !hasTime(from);
  return { start: from, end: allDay ? shifted(to, DAY) : to, allDay };
}

export function fromCalendar(start: Date, end: Date | null, allDay: boolean): Span {
  const written = (date: Date): string => date.toISOString().slice(0, allDay ? 10 : 16);
  const from = written(start);
  if (!end) return { from, to: allDay ? from : shifted(from, 60) };
  return { from, to: allDay ? shifted(written(end), -DAY) : written(end) };
}

interface Keys {
  key: string;
  altKey: boolean;
  isRtl: boolean;
  isMonth: boolean;
}

/** Where an arrow takes an event, or with Alt its end. Undefined if it cannot go there. */
export function nudged(
  { from, to }: Span,
  { key, altKey, isRtl, isMonth }: Keys,
): Span | undefined {
  const across = isRtl ? -DAY : DAY;
  const down = isMonth || !hasTime(from) ? 7 * DAY : 30;
  const steps: Record<string, number> = {
    ArrowRight: across,
    ArrowLeft: -across,
    ArrowDown: down,
    ArrowUp: -down,
  };
  const step = steps[key];
  if (!step) return undefined;
  const span = { from: altKey ? from : shifted(from, step), to: shifted(to, step) };
  return span.to < span.from ? undefined : span;
}
