import { formatRange, type DateRange } from 'tessera-esg/registry';
import { count } from '../messages';

export const words = {
  title: (framework: string): string => `New ${framework} report`,
  newReport: 'New report',
  steps: ['Topics', 'Name', 'Period', 'Approvers'],
  create: 'Create report',
  created: 'Report created',
  settings: 'Topics, name, period and approvers',
  saved: 'Changes saved',
  topics: 'Which topics does it cover?',
  allTopics: 'All topics',
  requirements: (n: number): string => count(n, 'requirement'),
  naming: 'What is it called?',
  name: 'Report name',
  carry: 'Start from',
  carryNothing: 'An empty report',
  carryHelp: 'An earlier report’s text and charts are carried forward. Figures are always fresh.',
  dating: 'Which period does it cover?',
  period: 'Period',
  custom: 'Other dates',
  fiscal: (label: string): string => `Financial year ${label}`,
  start: 'Start date',
  end: 'End date',
  noRecords: (covered: DateRange): string =>
    `These dates have no records. Yours cover ${formatRange(covered)}.`,
  approving: 'Who approves it?',
  approver: 'Approver',
  later: 'Choose later',
  approverHelp: 'The approver decides. You can change this until you submit.',
  nobody:
    'Nobody else can review reports yet. An admin can add a colleague to Report_Admins under Users. You can start writing now.',
  others: 'Also ask for comments from',
};
