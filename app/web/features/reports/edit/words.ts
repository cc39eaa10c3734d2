import { INSIGHT_TITLES } from '../../../../contract/insights';
import { count } from '../messages';

export const words = {
  saved: 'All changes saved',
  saving: 'Saving…',
  notSaved: 'Not saved',
  notSavedIn: (title: string, reason: string): string => `“${title}” is not saved. ${reason}`,
  retry: 'Try again',
  conflict: 'It was changed in another window after you opened it.',
  keepMine: 'Keep mine',
  takeTheirs: 'Use the other',
  answer: 'Answer',
  readsAs: 'Reads as',
  snippets: { figure: 'Figure', previous: 'Year before', change: 'Change', period: 'Period' },
  carried: 'This was carried forward from an earlier report. Check that it is true of this period.',
  stillHolds: 'It still holds',
  override: {
    start: 'Override',
    change: 'Change override',
    end: 'Use the data’s figure',
    title: 'Override the figure',
    help: (amount: string): string =>
      `The data gives ${amount}. The report marks your figure as overridden, and shows your reason.`,
    value: 'Figure',
    notANumber: 'Write a number, such as 1250.5.',
    unit: 'Unit',
    reason: 'Reason',
  },
  omit: {
    start: 'Leave out',
    title: 'Leave this requirement out',
    help: 'The report gives your reason in its place. What you have written is kept.',
    label: 'Reason for omission',
    change: 'Change the reason',
    end: 'Answer it after all',
  },
  attach: 'Attach evidence',
  attaching: (name: string): string => `Attaching ${name}`,
  insert: {
    start: 'Insert a widget',
    help: 'The report keeps its own copy, drawn for the report’s period.',
    dashboard: 'Dashboard',
    none: 'This dashboard has no widgets that can stand in a report.',
    noDashboards: 'You have no dashboards to take a widget from.',
    pages: {
      dashboard: 'Dashboard',
      environment: 'Environment',
      social: 'Social',
      governance: 'Governance',
      suppliers: 'Suppliers',
      partners: 'Partners',
      ...INSIGHT_TITLES,
    },
  },
  submit: {
    start: 'Submit for review',
    action: 'Submit',
    done: 'Submitted for review',
    label: 'Note for the approver (optional)',
    help: (name: string): string =>
      `${name} is asked to review it. Its figures and charts are pinned as they stand now, and you cannot edit it unless you withdraw it.`,
    warnings: (n: number): string =>
      `The approver will be warned about ${count(n, 'requirement')}.`,
    unsaved: 'Some changes are not saved yet.',
    chooseApprover: 'Choose an approver',
    cannotReview: (name: string): string => `${name} can no longer review reports.`,
  },
};
