import ICAL from 'ical.js';
import { shiftDays } from 'tessera-esg/registry';
import type { Download } from '../../../contract/endpoint';
import type { Actor } from '../../platform/actor';
import { calendarWords } from './messages';
import { datesOf, type StoredEvent } from './store';

type Time = InstanceType<typeof ICAL.Time>;
type Component = InstanceType<typeof ICAL.Component>;

// A line may have 75 bytes, and the library does not count the space that continues one.
ICAL.foldLength = 74;

const DAY_MS = 24 * 60 * 60_000;

const utc = (moment: Date): Time => ICAL.Time.fromJSDate(moment, true);

/** As RFC 5545 has it: the first of a time that occurs twice, and the earlier offset in a gap. */
function instantOf(wallTime: string, timeZone: string): Date {
  const clock = new Intl.DateTimeFormat('sv-SE', {
    timeZone,
    dateStyle: 'short',
    timeStyle: 'medium',
  });
  const shown = (at: number): number => Date.parse(`${clock.format(at).replace(' ', 'T')}Z`);
  const wall = Date.parse(`${wallTime}Z`);
  const withOffsetOf = (at: number): number => wall - (shown(at) - at);
  const [before, after] = [withOffsetOf(wall - DAY_MS), withOffsetOf(wall + DAY_MS)];
  return new Date(shown(before) !== wall && shown(after) === wall ? after : before);
}

/** The end of whole days is the day after the last. */
function days(first: string, last: string): [Time, Time] {
  return [ICAL.Time.fromDateString(first), ICAL.Time.fromDateString(shiftDays(last, 1))];
}

/** iCalendar's text has no way to hold a control character. */
const asText = (text: string): string =>
  text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '');

function entry(
  event: StoredEvent,
  uid: string,
  summary: string,
  [start, end]: [Time, Time],
): Component {
  const component = new ICAL.Component('vevent');
  const properties = {
    uid,
    dtstamp: utc(new Date(event.modified_at)),
    sequence: String(event.revision - 1),
    dtstart: start,
    // An end must come after the start.
    dtend: end.compare(start) > 0 ? end : '',
    summary: asText(summary),
    description: asText(event.description),
    categories: asText(event.segment),
    transp: start.isDate ? 'TRANSPARENT' : 'OPAQUE',
  };
  for (const [name, value] of Object.entries(properties)) {
    if (value) component.addPropertyWithValue(name, value);
  }
  return component;
}

export async function exportCalendar(
  { db, organisation }: Actor,
  origin: string,
): Promise<Download> {
  const events = await db
    .selectFrom('events')
    .selectAll()
    .where('organisation_id', '=', organisation.id)
    .orderBy('first_day')
    .orderBy('id')
    .execute();
  const calendar = new ICAL.Component('vcalendar');
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Tessera//Calendar//EN');
  const { hostname } = new URL(origin);
  const at = (wallTime: string): Time => utc(instantOf(wallTime, organisation.timeZone));
  for (const event of events) {
    const { id, name, deadline } = event;
    const { from, to } = datesOf(event);
    const span: [Time, Time] = event.first_time ? [at(from), at(to)] : days(from, to);
    calendar.addSubcomponent(entry(event, `event-${id}@${hostname}`, name, span));
    if (!deadline) continue;
    const title = calendarWords.deadline(name);
    calendar.addSubcomponent(
      entry(event, `deadline-${id}@${hostname}`, title, days(deadline, deadline)),
    );
  }
  return {
    fileName: `${organisation.name} events.ics`,
    contentType: 'text/calendar; charset=utf-8',
    content: `${calendar.toString()}\r\n`,
  };
}
