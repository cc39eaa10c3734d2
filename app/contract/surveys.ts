import { array, boolean, number, object, string, type InferType } from 'yup';
import { someId } from './endpoint';
import { optionalText, requiredText } from './field-rules';
import { listQuery } from './lists';
import { PILLARS } from './pillars';

export const SURVEY_KINDS = ['wellbeing', 'limitations', 'pulse'] as const;
export type SurveyKind = (typeof SURVEY_KINDS)[number];

/** These are also the values of `questionnaires.questionnaire`. */
export const SURVEY_NAMES: Record<SurveyKind, string> = {
  wellbeing: 'Workplace Wellbeing Questionnaire',
  limitations: 'Work Limitations Questionnaire',
  pulse: 'Pulse',
};

/** The sub-sections of the wellbeing survey. */
export const PILLAR_NAMES = PILLARS.map(([name]) => name);

export const WORKPLACES = ['Home', 'Office', 'Leave'] as const;
export const NO_RESPONSE = 'No Response';
/** Stands for the department or location of answers that have none, mostly through merging. */
export const MERGED = 'Merged or unassigned';

/** A rating is the position on its survey's scale, from 1. */
export const SCALES: Record<SurveyKind, string[]> = {
  wellbeing: ['Strongly disagree', 'Disagree', 'Neither', 'Agree', 'Strongly agree'],
  limitations: [
    'None of the time',
    'A quarter of the time',
    'Half of the time',
    'Three quarters of the time',
    'All of the time',
  ],
  pulse: ['Very bad', 'Bad', 'All right', 'Good', 'Very good'],
};
export const TOP_RATING = 5;

export const FREQUENCIES = ['Daily', 'Weekly', 'Monthly', 'Quarterly'] as const;
export type Frequency = (typeof FREQUENCIES)[number];
export const WEEKDAYS = [
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
  'Sunday',
];
/** When a schedule sends, unless it is a daily one with a time of its own. */
export const USUAL_TIME = '09:00';
export const DAYS_OPEN: Record<Frequency, number> = {
  Daily: 1,
  Weekly: 7,
  Monthly: 14,
  Quarterly: 14,
};
export const USUAL_FREQUENCY: Record<SurveyKind, Frequency> = {
  wellbeing: 'Weekly',
  limitations: 'Monthly',
  pulse: 'Daily',
};

/** Of the smallest group whose answers are shown. */
export const MINIMUM = { usual: 10, least: 5, most: 1000 };
export const MOST_QUESTIONS = 60;
export const MOST_OPTIONS = 10;
/** The page of a mailed link. Its token follows a `#`, so it reaches no server's log. */
export const MAILED_SURVEY_PAGE = '/survey';

export const surveyMessages = {
  notFound: 'Survey not found',
  noSchedule: 'Schedule not found',
  noPoll: 'Poll not found',
  restricted:
    'Surveys go to the whole organisation, so an account limited to part of it cannot manage them.',
  badTime: 'A daily schedule needs a time of day, such as 09:00.',
  badWeekday: 'A weekly schedule needs a day of the week, such as Monday.',
  noValue: 'A monthly or quarterly schedule takes no value.',
  questionCount: `A survey needs from 1 to ${MOST_QUESTIONS} questions.`,
  notAPillar: (position: number, name: string): string =>
    `Question ${position}: “${name}” is not one of the eight pillars.`,
  badMinimum: `The smallest group must be a whole number from ${MINIMUM.least} to 1,000.`,
  optionCount: `A poll needs from 2 to ${MOST_OPTIONS} options.`,
  sameOptions: 'Two of the options are the same.',
  badDay: 'The last day must be a date, such as 2027-03-31.',
  pastDay: 'The last day must be from today to a year ahead.',
  noSuchPlace: (kind: string): string => `That ${kind} was not found.`,
  stillOpen: 'This survey is open already. Close it before sending it again.',
  closed: 'This has closed, and takes no more answers.',
  answered: 'You have already answered this.',
  badLink: 'This link is not valid, or its survey has closed.',
  unanswered: (questions: number): string => `Answer each of the ${questions} questions.`,
  noChoice: 'Choose one of the options.',
};

const count = number().integer().required();
const text = string().required();
const day = string().required();

export const question = object({
  text: requiredText('Question', 300),
  subSection: requiredText('Sub-section', 60),
  /** The top of the scale is the worst answer, and scores 0. */
  reversed: boolean().default(false),
});
export type Question = InferType<typeof question>;

export const questionList = object({
  questions: array(question.required())
    .min(1, surveyMessages.questionCount)
    .max(MOST_QUESTIONS, surveyMessages.questionCount)
    .required(),
  revision: count,
});
export type QuestionList = InferType<typeof questionList>;

function faultIn(type: Frequency, value: string): string | false {
  if (type === 'Daily') return !/^([01]\d|2[0-3]):[0-5]\d$/.test(value) && surveyMessages.badTime;
  if (type === 'Weekly') return !WEEKDAYS.includes(value) && surveyMessages.badWeekday;
  return value !== '' && surveyMessages.noValue;
}

export const scheduleFields = object({
  type: string().oneOf(FREQUENCIES).label('Frequency').required(),
  /** The time of day of a daily schedule, or the day of a weekly one. */
  value: string()
    .default('')
    .transform((value) => value ?? '')
    .test((value, { parent, createError }) => {
      const message = faultIn(parent.type, value);
      return !message || createError({ message });
    }),
  enabled: boolean().default(true),
  notificationTitle: requiredText('Notification title', 120),
  notificationBody: optionalText('Notification text', 1000).default(''),
});
export type ScheduleFields = InferType<typeof scheduleFields>;

const schedule = scheduleFields.shape({
  id: count,
  /** Null while it is disabled. */
  nextAt: string().nullable().defined(),
  revision: count,
});
export type SurveySchedule = InferType<typeof schedule>;

const round = object({
  id: count,
  name: text,
  date: day,
  closesAt: text,
  /** `withheld`: it closed with too few answers to show anything. */
  status: string()
    .oneOf(['open', 'published', 'withheld'] as const)
    .required(),
  minimum: count,
  asked: count,
  responses: count,
});

export const surveyRound = round.shape({ score: number().nullable().defined() });
export type SurveyRound = InferType<typeof surveyRound>;

const kind = string().oneOf(SURVEY_KINDS).required();

const survey = questionList.shape({
  id: count,
  kind,
  name: text,
  schedules: array(schedule).required(),
  open: surveyRound.nullable().defined(),
});
export type Survey = InferType<typeof survey>;

export const anonymity = object({
  minimum: number()
    .typeError(surveyMessages.badMinimum)
    .integer(surveyMessages.badMinimum)
    .min(MINIMUM.least, surveyMessages.badMinimum)
    .max(MINIMUM.most, surveyMessages.badMinimum)
    .required(surveyMessages.badMinimum),
  revision: count,
});
export type Anonymity = InferType<typeof anonymity>;

export const standard = object({
  data: array(survey).required(),
  anonymity,
  /** How many people a survey would go to now. */
  employees: count,
});
export type StandardSurveys = InferType<typeof standard>;

export const pollOption = requiredText('Option', 100);

export const pollFields = object({
  poll: requiredText('Question', 300),
  options: array(pollOption)
    .transform((given) => (Array.isArray(given) ? given.map((one) => one?.name ?? one) : given))
    .min(2, surveyMessages.optionCount)
    .max(MOST_OPTIONS, surveyMessages.optionCount)
    .required()
    .test('distinct', surveyMessages.sameOptions, (options = []) => {
      const named = options.filter(Boolean).map((name) => String(name).toLowerCase());
      return new Set(named).size === named.length;
    }),
  departmentId: someId.nullable().default(null),
  locationId: someId.nullable().default(null),
  /** It closes at the end of this day. Left out, it is open for a week. */
  lastDay: string().matches(/^\d{4}-\d\d-\d\d$/, surveyMessages.badDay),
  /** Mail its audience, besides notifying them. */
  mail: boolean().default(false),
});
export type PollFields = InferType<typeof pollFields>;

/** Its places may also be given by name, as a poll is read. */
export const newPoll = pollFields.shape({
  department: string().nullable(),
  location: string().nullable(),
});
export type NewPoll = InferType<typeof newPoll>;

/** The figures are null until the poll is published. `value` is a percentage. */
const options = array(
  object({
    id: count,
    name: text,
    responses: number().nullable().defined(),
    value: number().nullable().defined(),
  }),
).required();
export type PollOptions = InferType<typeof options>;

export const poll = round.omit(['name']).shape({
  poll: text,
  department: string().nullable().defined(),
  location: string().nullable().defined(),
  options,
});
export type Poll = InferType<typeof poll>;

/** The group without a name has those whose place could not be kept. */
const groups = array(
  object({ name: string().nullable().defined(), responses: count, options }),
).required();

export const pollStats = poll.shape({ departments: groups, locations: groups });
export type PollStats = InferType<typeof pollStats>;

export const pollQuery = listQuery(['date', 'poll', 'responses']).shape({
  departmentId: someId,
  locationId: someId,
});
export type PollQuery = InferType<typeof pollQuery>;

export const prompt = object({
  id: count,
  kind: string()
    .oneOf([...SURVEY_KINDS, 'poll'] as const)
    .required(),
  name: text,
  closesAt: text,
  answered: boolean().required(),
  /** How many people have answered so far. */
  responses: count,
  minimum: count,
  questions: array(question.omit(['reversed'])).required(),
  /** A poll's options, or the workplaces of Pulse. */
  choices: array(text).required(),
});
export type Prompt = InferType<typeof prompt>;

export const answer = object({
  /** One for each question, in order. */
  ratings: array(count.min(1).max(TOP_RATING)).max(MOST_QUESTIONS).default([]),
  /** The position among the choices, from 1. */
  choice: number().integer().min(1),
});
export type Answer = InferType<typeof answer>;
