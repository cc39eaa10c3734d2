import { formatValue, NAMED_RANGES, QUICK_RANGES } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';
import { READS_FIGURES } from './permissions';
import { labelledFilter } from './views';

export const MOST_RECIPIENTS = 50;
export const MOST_SUBSCRIPTIONS = 50;
export const MOVING_RANGES: readonly string[] = [...NAMED_RANGES, ...QUICK_RANGES];

const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
const RANGE_WORDS: Record<string, string> = {
  '1m': 'Past month',
  '3m': 'Past 3 months',
  '6m': 'Past 6 months',
  '1y': 'Past 12 months',
  ytd: 'Year to date',
};

export const subscriptionMessages = {
  notFound: 'Summary or alert not found',
  notOwner: 'Only the person who set this up can change it.',
  oneKind: 'Give either a schedule, for a summary, or a figure to watch, for an alert.',
  keepsKind: 'A summary cannot become an alert, nor an alert a summary.',
  badTime: 'Enter a time of day, such as 08:00.',
  badThreshold: 'Enter a number, such as 1200 or 0.5.',
  noRecipients: 'Choose at least one recipient.',
  noColleague: 'A recipient is not a colleague in this organisation.',
  refused: (name: string): string =>
    `${name} cannot open this dashboard, or may not see all of the data that you can.`,
  tooMany: `You can have up to ${MOST_SUBSCRIPTIONS} summaries and alerts on one dashboard.`,
  noFigure: 'This widget has no such figure to watch.',
  editFirst: (problem: string): string => `${problem} Edit the alert to choose its figure again.`,
};

/** What page and mail both say of a subscription. */
export const subscriptionWords = {
  weekdays: WEEKDAYS,
  range: (name: string): string => RANGE_WORDS[name] ?? name,
  monthDay: (day: number): string => (day === 31 ? 'the last day' : `day ${day}`),
  schedule({ every, weekday, monthDay, time }: Schedule): string {
    const days = {
      day: 'Every day',
      week: `Every ${WEEKDAYS[weekday - 1]}`,
      month: `Monthly on ${subscriptionWords.monthDay(monthDay)}`,
    };
    return `${days[every]} at ${time}`;
  },
  /** With every digit that was typed. */
  limit({ direction, threshold }: Limit, unit: string | null): string {
    const decimals = /^-?\d+\.(\d{1,12})$/.exec(String(threshold))?.[1]?.length;
    return `${direction} ${formatValue(threshold, unit, { decimals })}`;
  },
};

export const schedule = object({
  every: string()
    .oneOf(['day', 'week', 'month'] as const)
    .required(),
  /** From Monday. */
  weekday: number().integer().min(1).max(7).default(1),
  /** A shorter month sends on its last day. */
  monthDay: number().integer().min(1).max(31).default(1),
  /** On the organisation's clocks. */
  time: string()
    .matches(/^([01]\d|2[0-3]):[0-5]\d$/, subscriptionMessages.badTime)
    .default('08:00'),
});
export type Schedule = InferType<typeof schedule>;

const chartKey = string().max(40);

/** One figure of a widget. */
const choice = object({
  /** Its position among the widget's measures. */
  measure: number().integer().min(0).default(0),
  /** The total, every value of the first grouping, or the one that `value` names. */
  part: string()
    .oneOf(['total', 'any', 'one'] as const)
    .default('total'),
  value: string().max(500).nullable().default(null),
});
export type FigureChoice = InferType<typeof choice>;

const watch = choice.shape({
  chartKey: chartKey.required(),
  direction: string()
    .oneOf(['above', 'below'] as const)
    .required(),
  /** In the unit that the widget shows. */
  threshold: number()
    .typeError(subscriptionMessages.badThreshold)
    .min(-1e18, subscriptionMessages.badThreshold)
    .max(1e18, subscriptionMessages.badThreshold)
    .required(subscriptionMessages.badThreshold),
});
export type Watch = InferType<typeof watch>;
export type Limit = Pick<Watch, 'direction' | 'threshold'>;

/** A missing figure is on neither side, and the threshold itself is not past it. */
export function isPast(value: number | null, { direction, threshold }: Limit): boolean {
  return value !== null && (direction === 'above' ? value > threshold : value < threshold);
}

export function sameFigure(a: FigureChoice, b: FigureChoice): boolean {
  return a.measure === b.measure && a.part === b.part && (a.part !== 'one' || a.value === b.value);
}

const dateRange = string().oneOf(MOVING_RANGES);

/** A reader's pick, with the tag that it goes to and the chart that it came from. */
const pick = labelledFilter.shape({ tag: string().max(40), from: chartKey });
export type KeptPick = InferType<typeof pick>;
const filters = array(pick).max(200);

const showing = object({ dateRange: dateRange.required(), filters: filters.default([]) });
export type Showing = InferType<typeof showing>;

const kinds = {
  schedule: schedule.optional().default(undefined),
  watch: watch.optional().default(undefined),
};
const settings = showing.shape(kinds);
export type Settings = InferType<typeof settings>;

const recipients = array(idOf('user'))
  .min(1, subscriptionMessages.noRecipients)
  .max(MOST_RECIPIENTS);

/** Without `recipients`, it goes to the caller. */
const newSubscription = settings.shape({ recipients });
export type NewSubscription = InferType<typeof newSubscription>;

/** What is left out stays as it is. */
const edit = object({ ...kinds, dateRange, filters, recipients, paused: boolean() });
export type SubscriptionEdit = InferType<typeof edit>;

const person = object({ id: idOf('user'), name: string().required(), email: string().required() });
export type Person = InferType<typeof person>;

const subscription = settings.shape({
  id: idOf('subscription'),
  /** The schedule or the condition, in words. */
  description: string().required(),
  owner: person,
  recipients: array(
    person.shape({
      state: string()
        .oneOf(['receiving', 'stopped', 'refused'] as const)
        .required(),
    }),
  ).required(),
  paused: boolean().required(),
  /** Why it paused by itself. */
  problem: string().nullable().defined(),
  /** An alert that has mailed, and waits for its figure to return. */
  triggered: boolean().required(),
  /** Null for an alert, and while paused. */
  nextAt: string().nullable().defined(),
  lastSentAt: string().nullable().defined(),
});
export type Subscription = InferType<typeof subscription>;

const figure = choice.shape({
  label: string().required(),
  unit: string().nullable().defined(),
  /** The dates that were read, in words. */
  dates: string().required(),
  /** One reading, or for `any` one for each value. */
  readings: array(
    object({
      key: string().defined(),
      label: string().defined(),
      value: number().nullable().defined(),
    }),
  ).required(),
});
export type Figure = InferType<typeof figure>;

const byView = object({ id: idOf('view') });
const byId = object({ id: idOf('subscription') });

export const subscriptionsApi = {
  list: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id/subscriptions',
    summary: 'The summaries and alerts of a view that the user set up or is sent, newest first.',
    access: READS_FIGURES,
    request: object({ params: byView, query: listQuery(['lastSentAt']) }),
    response: object({
      items: array(subscription).required(),
      total,
      /** False while mail is only written to the server's outbox folder. */
      delivers: boolean().required(),
    }),
  }),
  colleagues: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id/recipients',
    summary: 'The first few colleagues who may open a view and see all that the user can.',
    access: READS_FIGURES,
    request: object({ params: byView, query: object({ search: string().max(200) }) }),
    response: object({ items: array(person).required() }),
  }),
  figures: endpoint({
    method: 'POST',
    path: '/api/insights-views/:id/figures',
    summary: "The widgets that an alert can watch, and one's figures as they stand.",
    access: READS_FIGURES,
    request: object({ params: byView, body: showing.shape({ chartKey }) }),
    response: object({
      charts: array(object({ key: chartKey.required(), title: string().required() })).required(),
      /** The one asked for, or else the first. */
      chartKey,
      figures: array(figure).required(),
    }),
    example: { body: { dateRange: 'This year' } },
  }),
  create: endpoint({
    method: 'POST',
    path: '/api/insights-views/:id/subscriptions',
    summary: 'Set up a summary, with a `schedule`, or an alert, with a figure to `watch`.',
    access: READS_FIGURES,
    request: object({ params: byView, body: newSubscription }),
    response: subscription,
    example: { body: { dateRange: 'Last month', schedule: { every: 'month', monthDay: 5 } } },
  }),
  update: endpoint({
    method: 'PUT',
    path: '/api/subscriptions/:id',
    summary: "Change, pause or resume one of the user's own. What is left out stays.",
    access: READS_FIGURES,
    request: object({ params: byId, body: edit }),
    response: subscription,
    example: { body: { paused: true } },
  }),
  receive: endpoint({
    method: 'PUT',
    path: '/api/subscriptions/:id/receiving',
    summary: 'Stop a mail that the user is sent, or take it again. Nobody else can undo a stop.',
    access: READS_FIGURES,
    request: object({ params: byId, body: object({ receiving: boolean().required() }) }),
    response: nothing,
    example: { body: { receiving: false } },
  }),
  test: endpoint({
    method: 'POST',
    path: '/api/subscriptions/:id/test',
    summary: 'Mail it to the user alone, now. Its schedule and state stay as they are.',
    access: READS_FIGURES,
    request: object({ params: byId }),
    response: nothing,
    attemptsBy: ({ params }) => `test mail ${params.id}`,
  }),
  remove: endpoint({
    method: 'DELETE',
    path: '/api/subscriptions/:id',
    summary: "Delete one of the user's own.",
    access: READS_FIGURES,
    request: object({ params: byId }),
    response: byId,
  }),
};
