import type { AssumptionName, InsightName } from '../../../contract/insights';

const fedBy: Record<InsightName, string> = {
  'organisational-health':
    'Wellbeing scores appear here once a round of the Workplace Wellbeing Questionnaire has closed.',
  'employee-experience':
    'This page fills from the Workplace Wellbeing Questionnaire, and from the ratings, posts and comments that people leave in the employee hub.',
  'application-usage':
    'Active users, visits and views appear here once people open the employee hub.',
  productivity:
    'This page fills from the Work Limitations Questionnaire, and from uploads of Sickness absence (in days or hours) and Headcount.',
  'financial-outcomes':
    'Costs are estimated from uploads of Sickness absence (in days or hours) and Leavers, and from the Work Limitations Questionnaire.',
  pulse: 'Mood and workplace appear here once a round of the daily Pulse survey has closed.',
};

const assumptionHelp: Record<AssumptionName, string> = {
  dayCost: 'Pay and overheads for one person.',
  leaverCost: 'Hiring, training and the empty post.',
  outputLost: 'The percentage of work not done while health limits someone.',
  workingDays: 'For one person, after holidays.',
  dayHours: 'Turns absence in hours into days.',
};

export const messages = {
  noFigures: 'No figures yet',
  fedBy,
  toSurveys: 'Set up surveys',
  toUpload: 'Upload data',
  toHub: 'Open the employee hub',
  limited: 'Your data is limited, so a survey shows only if enough people within it answered.',
  askAdmin: 'An administrator can set this up.',

  smallGroups: (smallest: number, merged: string): string =>
    `Survey groups with fewer than ${smallest} answers never show alone. They are merged with others, and appear as “${merged}” where that mixes departments or locations. A filter leaves those answers out.`,
  withheld: (rounds: number): string =>
    `${rounds === 1 ? '1 round in these dates is' : `${rounds} rounds in these dates are`} hidden, with too few answers in all.`,
  openUntil: (moment: string): string => `The open round shows when it closes, on ${moment}.`,

  assumptions: 'Assumptions',
  assumptionHelp,
  estimates: 'Every cost here is an estimate that rests on these.',
  placeholders: 'Placeholders are made-up round numbers. Replace them before you rely on a cost.',
  placeholder: 'Placeholder',
  ifEmpty: (value: string): string => `If empty, the placeholder ${value} is used.`,
  inCurrency: (title: string, currency: string): string => `${title} (${currency})`,
  edit: 'Edit assumptions',
  editHelp: 'A change applies to all dates, for everyone.',
  saved: 'Assumptions saved',
};
