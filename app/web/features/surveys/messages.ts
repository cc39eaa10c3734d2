import {
  DAYS_OPEN,
  USUAL_TIME,
  type Frequency,
  type ScheduleFields,
} from '../../../contract/surveys';

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

export const messages = {
  title: 'Surveys and polls',
  studio: 'Social Studio',
  help: 'Ask employees how work is going. Answers are anonymous, and shown only for groups.',
  tabs: { surveys: 'Surveys', polls: 'Polls', rounds: 'Rounds' },
  save: 'Save',
  about: {
    wellbeing: 'Scores each of the eight pillars from 0 to 100.',
    limitations: 'Finds the share of working time that ill health limits.',
    pulse: 'Asks for the day’s mood, and where people are working.',
  },
  questionCount: (count: number): string => counted(count, 'question'),

  sendNow: 'Send now',
  sendQuestion: (name: string, people: number): string =>
    `Send ${name} to ${counted(people, 'employee')} now? Each gets a notification and a mail.`,
  sent: 'The survey is on its way',
  closeNow: 'Close now',
  closeQuestion: (responses: number, minimum: number): string =>
    responses < minimum
      ? `It has ${counted(responses, 'answer')} and needs ${minimum}, so it will never show results. It cannot be opened again.`
      : `Its ${counted(responses, 'answer')} will be published by group. It cannot be opened again.`,
  closed: 'Closed',
  answeredOf: (responses: number, asked: number): string =>
    `${responses.toLocaleString('en')} of ${asked.toLocaleString('en')}`,
  progress: (share: string, closes: string): string => `${share} answered. Closes ${closes}.`,
  statuses: { open: 'Open', published: 'Published', withheld: 'Too few answers' },

  schedules: 'Schedules',
  noSchedules: 'It has no schedule, so it goes out only when you send it.',
  addSchedule: 'Add schedule',
  editSchedule: 'Edit schedule',
  deleteSchedule: 'Delete schedule',
  deleteScheduleQuestion: (when: string): string =>
    `Delete the schedule “${when}”? The results of its rounds stay.`,
  of: (action: string, thing: string): string => `${action}: ${thing}`,
  timing: ({ type, value }: Pick<ScheduleFields, 'type' | 'value'>): string =>
    ({
      Daily: `Every day at ${value}`,
      Weekly: `Every ${value}`,
      Monthly: 'On the first of each month',
      Quarterly: 'On the first of each quarter',
    })[type],
  next: (moment: string): string => `Next on ${moment}`,
  disabled: 'Disabled',
  enabled: 'Enabled',
  frequency: 'Frequency',
  timeOfDay: 'Time of day',
  dayOfWeek: 'Day of week',
  timingHelp: (type: Frequency, timeZone: string): string =>
    `${
      {
        Daily: 'It goes to every employee at that time',
        Weekly: `It goes to every employee at ${USUAL_TIME}`,
        Monthly: `It goes to every employee on the 1st at ${USUAL_TIME}`,
        Quarterly: `It goes to every employee on 1 January, April, July and October at ${USUAL_TIME}`,
      }[type]
    } (${timeZone}), and stays open for ${counted(DAYS_OPEN[type], 'day')}.`,
  notificationTitle: 'Notification title',
  notificationBody: 'Notification text',
  scheduleSaved: 'Schedule saved',
  scheduleDeleted: 'Schedule deleted',

  questions: 'Questions',
  questionsHelp: (lowest: string, highest: string): string =>
    `Each is answered from “${lowest}” to “${highest}”. Mark it as reversed if “${highest}” is the worst answer. Changes count from the next round.`,
  question: 'Question',
  numbered: (section: string, position: number): string => `${section} question ${position}`,
  reversed: 'Reversed',
  remove: 'Remove',
  addQuestion: 'Add question',
  subSection: 'Sub-section',
  addSubSection: 'Add sub-section',
  questionsSaved: 'Questions saved',

  anonymity: 'Anonymity',
  anonymityHelp:
    'A department or location with fewer answers is merged with others before anyone sees it.',
  minimum: 'Smallest group shown',
  minimumHelp: 'Raising it also applies to past results. Lowering it applies only to new rounds.',
  minimumSaved: 'Smallest group saved',

  survey: 'Survey',
  date: 'Sent',
  status: 'Status',
  answers: 'Answers',
  score: 'Score',
  noRounds: 'Nothing has been sent yet',
  noRoundsHelp: 'Enable a schedule, or send a survey now.',

  poll: 'Poll',
  newPoll: 'New poll',
  noPolls: 'No polls yet',
  noPollsHelp: 'Put one question to everyone, or to a department or a location.',
  department: 'Department',
  location: 'Location',
  all: { department: 'All departments', location: 'All locations' },
  everyone: 'Everyone',
  audience: 'Audience',
  option: (position: number): string => `Option ${position}`,
  addOption: 'Add option',
  lastDay: 'Last day',
  alsoMail: 'Send it by mail as well',
  needsVotes: (minimum: number): string =>
    `Its results show once it closes, if at least ${minimum} people have voted.`,
  openPoll: 'Open poll',
  pollOpened: 'The poll is open',
  deletePoll: 'Delete poll',
  deletePollQuestion: 'Delete this poll and its results? This cannot be undone.',
  pollDeleted: 'Poll deleted',
  votes: 'Votes',
  voteCount: (count: number): string => counted(count, 'vote'),
  hiddenWhileOpen: 'Results show once it closes, so that no vote can be watched coming in.',
  withheld: 'Too few people voted to show the result.',
  by: { departments: 'By department', locations: 'By location' },
  merged: 'Merged or not set',
  mergedHelp: (minimum: number): string =>
    `Groups with fewer than ${minimum} votes are merged, so a row can lack some of its people.`,

  hubTitle: 'Surveys',
  hubHelp: 'Your answers are never stored with your name.',
  waiting: 'Waiting for you',
  nothingOpen: 'Nothing to answer just now',
  nothingOpenHelp: 'You will be told when a survey or poll opens.',
  closes: (moment: string): string => `Closes ${moment}`,
  closedOn: (day: string): string => `Closed ${day}`,
  answer: 'Answer',
  vote: 'Vote',
  answered: 'Answered',
  results: 'Poll results',
  workplace: 'Where are you working today?',
  promise: (minimum: number): string =>
    `Your answers are not stored with your name. They are shown only as part of a group of at least ${minimum} people.`,
  sendAnswers: 'Send answers',
  choose: 'Choose an answer.',
  doneOf: (done: number, all: number): string => `${done} of ${all} answered`,
  thanks: 'Thank you',
  counted: 'Your answer has been counted.',
  resultsAfter: (moment: string): string => `The results show in the hub from ${moment}.`,
  notOpen: 'This is not open',
  notOpenHelp: 'It has closed, or it was meant for other people.',
  allSurveys: 'All surveys',
  toHub: 'Go to the hub',
};
