import { LARGEST_FILE_MIB, MOST_EVIDENCE } from '../../../contract/submissions';

const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const messages = {
  requests: 'Requests',
  request: 'Request',
  about: (organisation: string): string => `The figures that ${organisation} asks you for.`,
  open: 'To answer',
  past: 'Past requests',
  noneOpen: 'Nothing to answer',
  noneOpenHelp: 'You will get an email when there is a new request.',
  draft: 'Draft saved',
  period: 'Period',
  deadline: 'Deadline',
  status: 'Status',
  due: (day: string, daysLeft: number): string =>
    daysLeft === 0 ? `Due today, ${day}` : `Due ${day}, in ${counted(daysLeft, 'day')}`,
  wasDue: (day: string): string => `Was due ${day}`,
  submittedOn: (moment: string): string => `Submitted ${moment}`,
  elsewhere: 'Your other customers',
  waiting: (count: number): string =>
    count === 0 ? 'Nothing to answer' : `${counted(count, 'request')} to answer`,
  switch: 'Switch',
  switchTo: (name: string): string => `Switch to ${name}`,
  ofAnother: (name: string): string => `This request is from ${name}`,

  returned: (organisation: string): string => `${organisation} returned your figures`,
  awaiting: (organisation: string): string =>
    `Your figures are with ${organisation}. You will get an email when they are accepted or returned.`,
  accepted: (organisation: string): string => `${organisation} accepted your figures. Thank you.`,
  submittedFigures: 'What you submitted',

  figures: 'Your figures',
  figuresHelp: 'Give them for your whole business, over the period above.',
  useSheet: 'Fill in from a sheet',
  optional: 'Optional',
  shareTitle: (organisation: string): string => `The share for ${organisation}`,
  shareHelp: 'How much of your emissions comes from what you supply to this customer?',
  share: 'Share (%)',
  basis: 'Basis',
  basisHelp: 'How you worked it out, such as their part of your sales or of your output.',
  result: 'Attributed to this customer',
  evidence: 'Evidence',
  evidenceHelp: `Optional. Up to ${MOST_EVIDENCE} files of ${LARGEST_FILE_MIB} MiB each, such as an assurance statement or your workings.`,
  attach: 'Attach files',
  uploading: (name: string): string => `Uploading ${name}`,
  notAttached: (name: string, reason: string): string => `${name} was not attached. ${reason}`,
  remove: (name: string): string => `Remove ${name}`,
  note: 'Note',
  noteHelp: 'Optional. Anything else that the reader should know.',
  private: (organisation: string): string => `${organisation} sees nothing until you submit.`,
  save: 'Save draft',
  saved: 'Your draft was saved.',
  loadSaved: 'Load the saved draft',
  submit: 'Submit',
  submitTitle: 'Submit your figures',
  submitQuestion: (organisation: string): string =>
    `${organisation} will see your figures and evidence. You cannot change them unless they are returned.`,
  submitted: 'Your figures were submitted.',
  cancel: 'Cancel',
};

export const sheetWords = {
  steps: ['Choose a file', 'Check columns', 'Choose figures'],
  dropHere: 'Drop a spreadsheet here',
  dropHelp:
    'CSV or Excel, laid out any way you like. It fills in the form, which you can then check.',
  template: 'Download a template',
  toForm: 'Back to the form',
  reading: 'Reading and checking every row',
  unreadable: (name: string): string => `${name} could not be read`,
  choose: 'Choose your figures',
  chooseHelp: 'Tick what each one is made of. Several add up, and units are converted.',
  outside: (count: number, period: string): string =>
    `Only ${period} counts, which leaves out ${counted(count, 'figure')} of the sheet.`,
  partial: (name: string, found: number, months: number): string =>
    `${name} has figures in ${found} of the period’s ${months} months. What you submit counts for the whole period.`,
  noOffers: 'Nothing in the sheet fits its unit and period. You can type it in the form.',
  how: {
    sum: (count: number): string => (count > 1 ? `sum of ${count} figures` : ''),
    mean: (count: number): string => (count > 1 ? `average of ${count} figures` : ''),
    level: (count: number): string => (count > 1 ? `latest of ${count} figures` : ''),
  },
  convertedFrom: (unit: string): string => `in ${unit} in the sheet`,
  noUnit: 'no unit in the sheet',
  skipRejected: (count: number): string => `Go on without ${counted(count, 'rejected row')}`,
  attach: 'Attach the sheet as evidence',
  back: 'Back',
  confirm: 'Fill in the form',
  filled: 'The figures are in your draft. Check them before you submit.',
};
