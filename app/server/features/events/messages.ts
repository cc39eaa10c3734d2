import { formatDate } from 'tessera-esg/registry';
import type { Organisation } from '../../../contract/accounts';
import type { StoredEvent } from './store';

export type Occasion = 'asked' | 'reminded' | 'extended' | 'changed' | 'withdrawn';

export interface Letter {
  subject: string;
  text: string;
}

interface Facts {
  organisation: Pick<Organisation, 'name' | 'timeZone'>;
  event: StoredEvent;
  deadline: string;
  link: string;
}

const inFull = (day: string): string => formatDate(day, 'd MMMM yyyy');

export function letterFor(occasion: Occasion, facts: Facts): Letter {
  const { organisation, event, deadline, link } = facts;
  const who = organisation.name;
  const [subject, opening] = {
    asked: [`${who} asks for your figures`, `${who} asks you for figures.`],
    reminded: [`Reminder from ${who}`, `${who} is still waiting for your figures.`],
    extended: [`${who} has extended your deadline`, `${who} has given you more time.`],
    changed: [`${who} has changed its request`, `${who} has changed its request for figures.`],
    withdrawn: [`${who} has withdrawn its request`, `${who} no longer needs these figures.`],
  }[occasion];
  const about = [
    `Request: ${event.name}`,
    `Period: ${inFull(event.first_day)} to ${inFull(event.last_day)}`,
  ];
  const due = `Deadline: the end of ${inFull(deadline)} (${organisation.timeZone.replaceAll('_', ' ')} time)`;
  const paragraphs =
    occasion === 'withdrawn'
      ? [opening, about.join('\n')]
      : [opening, [...about, due].join('\n'), event.description, `Answer at\n\n${link}`];
  return { subject: `${subject}: ${event.name}`, text: paragraphs.filter(Boolean).join('\n\n') };
}

export const calendarWords = { deadline: (name: string): string => `Deadline: ${name}` };
