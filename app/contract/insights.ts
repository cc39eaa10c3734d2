import { isIsoDate } from 'tessera-esg/registry';
import { array, number, object, string, type InferType, type NumberSchema } from 'yup';
import { endpoint, nothing } from './endpoint';
import type { Permission } from './permissions';
import { SURVEY_KINDS } from './surveys';

/** The insight dashboards, and the permission that shows each. */
export const INSIGHT_PAGES = {
  'organisational-health': 'insights_organizational_health',
  'employee-experience': 'insights_organizational_health',
  'application-usage': 'insights_application_usage',
  productivity: 'insights_productivity',
  'financial-outcomes': 'insights_financial_outcomes',
  pulse: 'insights_pulse',
} satisfies Record<string, Permission>;
export type InsightName = keyof typeof INSIGHT_PAGES;

export const INSIGHT_TITLES: Record<InsightName, string> = {
  'organisational-health': 'Organisational health',
  'employee-experience': 'Employee experience',
  'application-usage': 'Application usage',
  productivity: 'Productivity',
  'financial-outcomes': 'Financial outcomes',
  pulse: 'Pulse',
};

export const isInsight = (page: string | null): page is InsightName =>
  Object.hasOwn(INSIGHT_PAGES, page ?? '');
export const INSIGHT_NAMES = Object.keys(INSIGHT_PAGES).filter(isInsight);
export const insightLink = (page: InsightName): string => `/insights/${page}`;

export const insightMessages = {
  between: (least: number, most: number): string =>
    `\${path} must be a number from ${least} to ${most.toLocaleString('en-GB')}.`,
  notADate: '${path} must be a date, such as 2026-03-31.',
  badDates: 'Give both from and to, with from first.',
  tooManyTeams: (year: string): string =>
    `The uploaded figures of ${year} have too many departments and locations to be costed.`,
};

/** Round numbers that show how the costs work. They come from no study and no organisation. */
export const PLACEHOLDERS = {
  dayCost: 200,
  leaverCost: 5000,
  outputLost: 25,
  workingDays: 225,
  dayHours: 7.5,
};
export type Assumptions = typeof PLACEHOLDERS;
export type AssumptionName = keyof Assumptions;

export const ASSUMPTION_TITLES: Record<AssumptionName, string> = {
  dayCost: 'Cost of a working day',
  leaverCost: 'Cost of replacing a leaver',
  outputLost: 'Output lost while limited',
  workingDays: 'Working days a year',
  dayHours: 'Hours in a working day',
};

function assumed(name: AssumptionName, least: number, most: number): NumberSchema<number | null> {
  const message = insightMessages.between(least, most);
  return number()
    .transform((value, typed) => (typeof typed === 'string' && !typed.trim() ? null : value))
    .typeError(message)
    .min(least, message)
    .max(most, message)
    .nullable()
    .defined()
    .label(ASSUMPTION_TITLES[name]);
}

/** An organisation's own. Null leaves the placeholder in use. */
export const ownAssumptions = object({
  dayCost: assumed('dayCost', 0, 100_000_000),
  leaverCost: assumed('leaverCost', 0, 10_000_000_000),
  /** In percent. */
  outputLost: assumed('outputLost', 0, 100),
  workingDays: assumed('workingDays', 1, 366),
  dayHours: assumed('dayHours', 1, 24),
});
export type OwnAssumptions = InferType<typeof ownAssumptions>;

const revised = ownAssumptions.shape({ revision: number().integer().required() });
export type RevisedAssumptions = InferType<typeof revised>;

const names = array(string().required()).required();

const surveyStanding = object({
  kind: string().oneOf(SURVEY_KINDS).required(),
  /** When the open round closes, and so shows. */
  openUntil: string().nullable().defined(),
  /** The days of the rounds that had too few answers to show. */
  withheld: names,
});
export type SurveyStanding = InferType<typeof surveyStanding>;

const filters = object({
  departments: names,
  locations: names,
  /** No group with fewer answers shows by itself. */
  smallestGroup: number().required(),
  surveys: array(surveyStanding).required(),
});
export type InsightFilters = InferType<typeof filters>;

const figure = number().nullable().defined();
const scored = object({
  score: figure,
  band: string().nullable().defined(),
  participation: figure,
});
const part = scored.shape({ name: string().required() });
const wellBeing = scored.shape({
  responses: figure,
  pillars: array(part).required(),
  departments: array(part).required(),
  locations: array(part).required(),
});
export type WellBeing = InferType<typeof wellBeing>;

const day = string().test('day', insightMessages.notADate, (text) => !text || isIsoDate(text));
const place = string().max(200);
const wellBeingQuery = object({ from: day, to: day, department: place, location: place });
export type WellBeingQuery = InferType<typeof wellBeingQuery>;

export const insightsApi = {
  filters: endpoint({
    method: 'GET',
    path: '/api/insights/filters',
    summary: "The departments and locations in the user's insight figures, and what is withheld.",
    access: [...new Set(Object.values(INSIGHT_PAGES))],
    request: nothing,
    response: object({ data: filters }),
  }),
  wellBeing: endpoint({
    method: 'GET',
    path: '/api/insights/workplace-well-being',
    summary: 'The wellbeing score and its band, in all and by pillar, department and location.',
    access: 'insights_organizational_health',
    request: object({ query: wellBeingQuery }),
    response: object({ data: wellBeing }),
  }),
  assumptions: endpoint({
    method: 'GET',
    path: '/api/insights/assumptions',
    summary: 'What the costs assume. Null means that a placeholder is in use.',
    access: 'insights_financial_outcomes',
    request: nothing,
    response: object({ data: revised }),
  }),
  saveAssumptions: endpoint({
    method: 'PUT',
    path: '/api/insights/assumptions',
    summary: 'Change what the costs assume, for all dates. A stale revision answers 409.',
    access: 'manage_settings',
    request: object({ body: revised }),
    response: nothing,
    example: { body: { ...PLACEHOLDERS, revision: 0 } },
  }),
};
