import { formatNumber, type InitiativeCategory } from 'tessera-esg/registry';

const categories: Record<InitiativeCategory, string> = {
  efficiency: 'Energy efficiency',
  heating: 'Heating and cooling',
  renewables: 'Renewables',
  refrigerants: 'Refrigerants',
  fleet: 'Fleet',
  travel: 'Travel',
  freight: 'Freight',
  waste: 'Waste',
  water: 'Water',
  suppliers: 'Suppliers',
  other: 'Other',
};

function payback(years: number): string {
  if (years === 0) return 'At once';
  const months = Math.max(1, Math.round(years * 12));
  if (months < 24) return months === 1 ? '1 month' : `${months} months`;
  return `${formatNumber(Number(years.toFixed(1)))} years`;
}

export const messages = {
  title: 'Marketplace',
  insights: 'Insights',
  description:
    'Green initiatives to enrol in. Savings are estimates, and change no figure of yours.',
  categories,
  statuses: { planned: 'Planned', in_progress: 'In progress', completed: 'Completed' },
  sorts: {
    yearlyCut: 'Most emissions saved',
    yearlySaving: 'Most money saved',
    payback: 'Quickest payback',
    cost: 'Lowest cost',
    name: 'Name',
  },
  show: 'Show',
  all: 'All',
  enrolled: 'Enrolled',
  allCategories: 'All categories',
  sortBy: 'Sort by',
  sample: 'Sample',
  sampleNote: 'This is a sample. Its provider and figures are made up.',
  empty: 'The catalogue is empty',
  emptyForKeepers:
    'Add the offers that you are weighing up, with their cost and what they would save.',
  emptyForReaders: 'Someone who edits the corporate dashboards can add initiatives.',
  noneFound: 'No records found',
  clear: 'Show all initiatives',

  cost: 'Cost',
  yearlySaving: 'Saving a year',
  yearlyCut: 'Emissions saved a year',
  payback: 'Payback',
  paybackIn: payback,
  noPayback: 'None',
  totals: 'What you are enrolled in',
  enrolledCount: (count: number): string => `${count} enrolled`,
  completed: (count: number): string => `${count} completed`,
  incomplete: (count: number): string =>
    `${count === 1 ? '1 initiative lacks' : `${count} initiatives lack`} a figure, so these totals are partial.`,

  enrol: 'Enrol',
  enrolIn: (name: string): string => `Enrol in ${name}`,
  enrolledIn: (name: string): string => `Enrolled in ${name}`,
  enrolledOn: (day: string): string => `Enrolled on ${day}`,
  track: 'Track',
  trackOf: (name: string): string => `Track ${name}`,
  status: 'Status',
  notes: 'Notes',
  tracked: 'Progress saved',
  withdraw: 'Withdraw',
  withdrawQuestion: (name: string): string =>
    `Withdraw from “${name}”? Saved notes are kept, in case you enrol again.`,
  withdrawn: 'Withdrawn',

  initiative: 'Initiative',
  add: 'New initiative',
  edit: 'Edit',
  editTitle: 'Edit initiative',
  name: 'Name',
  provider: 'Provider',
  category: 'Category',
  about: 'Description',
  inUnit: (field: string, unit: string): string => `${field} (${unit})`,
  figuresHelp:
    'Leave a figure empty if it is not known. Payback is the cost over the saving a year.',
  chooseImage: 'Choose image',
  replaceImage: 'Replace image',
  removeImage: 'Remove image',
  imageHelp: 'JPEG or PNG. Without one, the category’s drawing is shown.',
  saved: 'Initiative saved',
  delete: 'Delete',
  deleteQuestion: (name: string): string => `Delete “${name}” from the catalogue?`,
  deleted: 'Initiative deleted',
  save: 'Save',
  cancel: 'Cancel',
  close: 'Close',
};
