import { formatDate, isIsoDate } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType, type StringSchema } from 'yup';
import { organisationSettings } from './accounts';
import { download, endpoint, idOf, nothing, someId } from './endpoint';
import { fieldMessages, optionalText, requiredText } from './field-rules';
import { listQuery, total } from './lists';
import { READS_DASHBOARDS, type Permission } from './permissions';
import { wantedIndicator, type WantedIndicator } from './wanted-indicators';

export const eventMessages = {
  notFound: 'Event not found',
  requestNotFound: 'This supplier was not asked in this event.',
  endsEarly: "End Date can't be before Start Date.",
  deadlineEarly: "Submission Deadline can't be before Event End Date.",
  badDay: (field: string): string => `${field} must be a date from 1900 to 2199, as 2026-03-31.`,
  badMoment: (field: string): string =>
    `${field} must be a date from 1900 to 2199, as 2026-03-31 or 2026-03-31T14:30.`,
  halfTimed: 'Give a time for both Start Date and End Date, or for neither.',
  timedPeriod: 'An event that collects data covers whole days, so its dates take no time.',
  noIndicators: 'Ask for at least one indicator.',
  tooManyIndicators: 'An event can ask for at most ${max} indicators.',
  sameIndicator: (name: string): string => `The indicator “${name}” is listed twice.`,
  notEmissions: (name: string): string =>
    `“${name}” has a Scope 3 category, so its unit must be one of emissions, such as tCO2e.`,
  noSuppliers: 'Choose at least one supplier.',
  notApproved: (id: number): string => `There is no approved supplier with the id ${id}.`,
  needsEvents: 'Only someone who manages events can change a calendar event.',
  needsSuppliers: 'Only someone who manages suppliers can change an event that collects data.',
  settled: (change: string): string =>
    `Suppliers have already submitted figures for this event, so ${change}.`,
  keeps: {
    period: 'its period cannot change',
    indicators: 'its indicators cannot change',
    deadline: 'it must keep a deadline',
    event: 'it cannot be deleted',
  },
  hasSubmitted: (name: string): string =>
    `${name} has already submitted figures, so it cannot be taken off this event.`,
  collectsNothing: 'This event does not collect data.',
  notLater: (day: string): string => `The new deadline must be after ${formatDate(day)}.`,
  inThePast: 'The new deadline has already passed.',
  notAwaited: (name: string): string => `No answer is awaited from ${name}.`,
};

/** Automatic reminders go this many days before a deadline. */
export const REMINDER_DAYS = [7, 1];
export const MOST_INDICATORS = 50;
export const DEFAULT_SEGMENT = 'Default';

export const USUAL_INDICATORS: WantedIndicator[] = [
  { key: 'scope1', name: 'Scope 1 emissions', isRequired: true },
  { key: 'scope2', name: 'Scope 2 emissions', isRequired: true },
  { key: 'scope3', name: 'Upstream Scope 3 emissions', isRequired: false },
].map((indicator) => ({ ...indicator, unit: 'tCO2e', scope3Category: 1 }));

const isDay = (text: string): boolean => isIsoDate(text) && text >= '1900' && text < '2200';
const isMoment = (text: string): boolean =>
  isDay(text.slice(0, 10)) && /^(T([01]\d|2[0-3]):[0-5]\d)?$/.test(text.slice(10));

/** Also takes ISO 8601 as programs write it, with seconds and an offset. */
const isSent = (text: string): boolean =>
  isMoment(text.slice(0, 16)) &&
  /^(:[0-5]\d(\.\d{1,9})?)?(Z|[+-]([01]\d|2[0-3]):[0-5]\d)?$/.test(text.slice(16));

export const hasOffset = (moment: string): boolean => /T.*[Z+-]/.test(moment);

export const hasTime = (moment: string): boolean => moment.includes('T');

function day(field: string): StringSchema {
  return string().test('day', eventMessages.badDay(field), (text) => !text || isDay(text));
}

/** A day, or a day and a time on the organisation's clocks. */
export function moment(field: string): StringSchema<string> {
  return string()
    .required(fieldMessages.required(field))
    .test('moment', eventMessages.badMoment(field), (text) => !text || isSent(text));
}

export const eventFields = object({
  name: requiredText('Name', 100),
  description: optionalText('Description', 1500).transform((text) => text ?? ''),
  segment: optionalText('Segment', 50),
  from: moment('Start Date'),
  to: moment('End Date').test(
    'order',
    eventMessages.endsEarly,
    (to, { parent }) =>
      !to || !parent.from || hasOffset(to) || hasOffset(parent.from) || to >= parent.from,
  ),
  /** With a deadline, the event collects data. */
  deadline: day('Submission Deadline')
    .min(1, eventMessages.badDay('Submission Deadline'))
    .nullable(),
  indicators: array(wantedIndicator.required()).max(
    MOST_INDICATORS,
    eventMessages.tooManyIndicators,
  ),
  /** Null asks every approved supplier, now and until the deadline. */
  supplierIds: array(someId.required()).min(1, eventMessages.noSuppliers).max(20_000).nullable(),
});
export type EventFields = InferType<typeof eventFields>;

const eventChange = eventFields.shape({ revision: number().integer() });
export type EventChange = InferType<typeof eventChange>;

const count = number().integer().required();

/** `submitted` and `accepted` do not overlap. The rest of those asked are still awaited. */
const progress = object({ asked: count, submitted: count, accepted: count, expired: count });
export type Progress = InferType<typeof progress>;

const listedEvent = object({
  id: idOf('event'),
  name: string().required(),
  description: string().defined(),
  segment: string().required(),
  /** An event that collects data is `open` or `closed`. */
  status: string()
    .oneOf(['upcoming', 'current', 'past', 'open', 'closed'] as const)
    .required(),
  from: string().required(),
  to: string().required(),
  deadline: string().nullable().defined(),
  createdOn: string().required(),
  modifiedOn: string().required(),
  revision: count,
  /** Only for those who manage suppliers. */
  progress: progress.nullable().defined(),
});
export type ListedEvent = InferType<typeof listedEvent>;

const fullEvent = listedEvent.shape({
  indicators: array(wantedIndicator.required()).required(),
  /** Null when everyone is asked, and for a caller who does not manage suppliers. */
  suppliers: array(object({ id: count, name: string().required() }).required())
    .nullable()
    .defined(),
  /** Something was submitted, so its period and indicators stay and it cannot be deleted. */
  isSettled: boolean().required(),
});
export type FullEvent = InferType<typeof fullEvent>;

const eventQuery = listQuery(['name', 'from', 'deadline']).shape({
  /** Events whose days or deadline fall within these. */
  from: day('from'),
  to: day('to'),
  collects: boolean(),
});
export type EventQuery = InferType<typeof eventQuery>;

export const REQUEST_STATUSES = ['open', 'returned', 'expired', 'submitted', 'accepted'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

const askedSupplier = object({
  id: count,
  supplierId: count,
  name: string().required(),
  email: string().defined(),
  isAttached: boolean().required(),
  status: string().oneOf(REQUEST_STATUSES).required(),
  deadline: string().required(),
  isExtended: boolean().required(),
  submittedOn: string().nullable().defined(),
  remindedOn: string().nullable().defined(),
});
export type AskedSupplier = InferType<typeof askedSupplier>;

const requestQuery = listQuery(['name', 'status', 'deadline']).shape({
  status: string().oneOf(REQUEST_STATUSES),
});
export type RequestQuery = InferType<typeof requestQuery>;

const fiscalYear = object({
  /** As MM-DD. */
  fiscalYearStart: string().required(),
  /** The first and last day of the present one. */
  from: string().required(),
  to: string().required(),
  revision: count,
});
export type FiscalYear = InferType<typeof fiscalYear>;

const MANAGES: readonly Permission[] = ['manage_events', 'manage_suppliers'];
export const READS_EVENTS: readonly Permission[] = [...READS_DASHBOARDS, ...MANAGES];

const EVENTS = '/api/custom-calendar/event';
const params = object({ id: idOf('event') });
const example = { body: { name: 'Spring campaign', from: '2026-03-01', to: '2026-05-31' } };
const mailed = object({ mailed: count });

export const eventsApi = {
  list: endpoint({
    method: 'GET',
    path: EVENTS,
    summary: 'The events, latest first, 500 to a page.',
    access: READS_EVENTS,
    request: object({ query: eventQuery }),
    response: object({ data: array(listedEvent).required(), total }),
  }),
  create: endpoint({
    method: 'POST',
    path: EVENTS,
    summary: 'Add an event. One with a deadline asks suppliers for data.',
    access: MANAGES,
    request: object({ body: eventFields }),
    response: object({
      id: count,
      /** Suppliers who are mailed. */
      NumberOfInvitationSent: count,
      /** Suppliers who are asked. */
      NumberOfExistingCustomerAttached: count,
    }),
    example,
  }),
  get: endpoint({
    method: 'GET',
    path: `${EVENTS}/:id`,
    summary: 'One event, with its indicators and whom it asks.',
    access: MANAGES,
    request: object({ params }),
    response: fullEvent,
  }),
  update: endpoint({
    method: 'PUT',
    path: `${EVENTS}/:id`,
    summary: 'Change an event. Optional fields that are left out stay as they are.',
    access: MANAGES,
    request: object({ params, body: eventChange }),
    response: nothing,
    example,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: `${EVENTS}/:id`,
    summary: 'Delete an event for which nothing has been submitted.',
    access: MANAGES,
    request: object({ params }),
    response: nothing,
  }),
  requests: endpoint({
    method: 'GET',
    path: `${EVENTS}/:id/requests`,
    summary: 'Who was asked, and who has answered.',
    access: 'manage_suppliers',
    request: object({ params, query: requestQuery }),
    response: object({ items: array(askedSupplier).required(), total }),
  }),
  remind: endpoint({
    method: 'POST',
    path: `${EVENTS}/:id/reminders`,
    summary:
      'Remind one supplier, or all who have not answered. Each is reminded once a day at most.',
    access: 'manage_suppliers',
    request: object({ params, body: object({ supplierId: someId }) }),
    response: mailed,
    example: { body: {} },
  }),
  extend: endpoint({
    method: 'PUT',
    path: `${EVENTS}/:id/deadline`,
    summary: 'Extend the deadline for one supplier, or for all.',
    access: 'manage_suppliers',
    request: object({
      params,
      body: object({
        deadline: day('Submission Deadline').required(
          fieldMessages.required('Submission Deadline'),
        ),
        supplierId: someId,
      }),
    }),
    response: mailed,
    example: { body: { deadline: '2199-01-31' } },
  }),
  export: endpoint({
    method: 'GET',
    path: '/api/custom-calendar/export',
    summary: 'Every event and deadline, as an iCalendar file.',
    access: MANAGES,
    request: nothing,
    response: download,
  }),
  fiscalYear: endpoint({
    method: 'GET',
    path: '/api/custom-calendar/fiscal-year',
    summary: 'When the fiscal year starts, and the dates of the present one.',
    access: READS_EVENTS,
    request: nothing,
    response: fiscalYear,
  }),
  setFiscalYear: endpoint({
    method: 'PUT',
    path: '/api/custom-calendar/fiscal-year',
    summary: "Change the day on which the organisation's fiscal year starts.",
    access: 'manage_events',
    request: object({
      body: organisationSettings.pick(['fiscalYearStart']).shape({ revision: number().integer() }),
    }),
    response: fiscalYear,
    example: { body: { fiscalYearStart: '04-06' } },
  }),
};
