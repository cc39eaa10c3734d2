import { REPORT_PAGES } from '../../../contract/reports';

export const count = (n: number, one: string, many = `${one}s`): string =>
  `${n.toLocaleString('en')} ${n === 1 ? one : many}`;

const ACTIONS: Record<string, string | undefined> = {
  create: 'Created',
  modify: 'Edited',
  submit: 'Submitted for review',
  withdraw: 'Withdrawn from review',
  approve: 'Approved',
  askImprovements: 'Improvements asked for',
  reject: 'Rejected',
  newVersion: 'New version started',
  download: 'Downloaded',
  replaceReviewer: 'Approver replaced',
  auditorDownload: 'Downloaded by an auditor',
  grantAccess: 'Auditor’s link made',
  revokeAccess: 'Auditor’s link revoked',
};

export const messages = {
  reports: 'Integrated reports',
  report: 'Report',
  cancel: 'Cancel',
  back: 'Back',
  next: 'Next',
  save: 'Save',
  remove: 'Remove',
  version: (n: number): string => `Version ${n}`,
  modes: { edit: 'Edit', review: 'Review', read: 'Read', generate: 'Generate' },
  screens: 'Screens of this report',
  menuFor: (name: string): string => `Menu for ${name}`,
  history: 'History',
  historyOf: (name: string): string => `History of ${name}`,
  when: 'When',
  what: 'What',
  who: 'Who',
  byLink: 'An auditor’s link',
  action: (action: string): string => ACTIONS[action] ?? action,
  delete: 'Delete',
  deleteTitle: 'Delete report',
  deleteQuestion: (name: string): string => `Delete “${name}”? This cannot be undone.`,
  deleted: 'Report deleted',
  replace: {
    title: 'Replace approver',
    help: 'The new approver takes over the decision. Both sides are told, and the change is logged.',
    approver: 'New approver',
    choose: 'Choose someone',
    reason: 'Reason',
    action: 'Replace',
    done: 'Approver replaced',
  },
  auditor: {
    ended: 'This report cannot be opened',
    until: (date: string): string => `Read-only access until ${date}`,
    sample: 'This is sample data. Its figures are made up.',
  },
};

export const TRAIL = [
  { label: 'Management Studio' },
  { label: messages.reports, to: REPORT_PAGES },
];
