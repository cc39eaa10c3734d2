import { DAYS_TO_CORRECT } from '../../../contract/submissions';

export const messages = {
  management: 'Management Studio',
  partners: 'Partners',
  submission: 'Submission',
  states: {
    open: 'Open',
    submitted: 'Submitted',
    returned: 'Returned',
    accepted: 'Accepted',
    expired: 'Expired',
  },
  outcomes: { accepted: 'Accepted', returned: 'Returned', reopened: 'Reopened' },
  allStates: 'Any status',
  noneHelp: 'None yet. They appear here once an event asks suppliers for figures.',
  supplier: 'Supplier',
  event: 'Event',
  period: 'Period',
  deadline: 'Deadline',
  submittedOn: 'Submitted',
  status: 'Status',
  nothingYet: 'Nothing has been submitted yet',
  nothingYetHelp: 'A draft stays with the supplier until it is submitted.',

  figures: 'Figures',
  indicator: 'Indicator',
  reported: 'Whole business',
  attributed: 'Attributed',
  total: 'Attributed in all',
  share: 'Share',
  basis: 'Basis of the share',
  note: 'Note',
  evidence: 'Evidence',
  noEvidence: 'None attached',
  earlier: 'Earlier rounds',
  round: (number: number): string => `Round ${number}`,
  decided: (outcome: string, day: string, by?: string | null): string =>
    `${outcome} on ${day}${by ? ` by ${by}` : ''}`,

  effect: 'Effect on Scope 3',
  estimate: 'Spend-based estimate',
  figure: 'Supplier’s figure',
  difference: 'Difference',
  willReplace: 'Once accepted, the supplier’s figure replaces the estimate over this period.',
  hasReplaced: 'The supplier’s figure counts in place of the estimate over this period.',
  noEstimate:
    'No spend with this supplier has an estimate in this period, so the figure adds to Scope 3. If your files call it by another name, list that name with the supplier.',
  similar: (name: string, estimate: string): string =>
    `Spend under “${name}” is estimated at ${estimate} in this period, and is not replaced. If it is with this supplier, it would count twice.`,
  claim: 'It is this supplier',
  claimed: (name: string): string => `“${name}” is now one of this supplier’s names.`,
  detached:
    'This supplier is no longer attached. It is told of no decision, and cannot submit again until you attach it.',
  noEmissions: 'These figures hold no emissions, so Scope 3 stays as it is.',
  overlap: (event: string, period: string, prevails: boolean): string =>
    `Figures for ${event} (${period}) were accepted too. On the days and categories that they share, only ${prevails ? 'those' : 'these'} count.`,
  notCounted: (fileName: string, state: string): string =>
    `These figures do not count now: their data set, ${fileName}, was ${state} under Data.`,

  accept: 'Accept',
  accepted: 'The figures were accepted.',
  cancel: 'Cancel',
  comment: 'Comment',
  timeToAnswer: `The supplier gets your comment by mail, and at least ${DAYS_TO_CORRECT} days to answer.`,
  sendBack: {
    open: 'Return with a comment',
    title: 'Return the submission',
    help: 'Say what needs to change.',
    action: 'Return',
    done: 'The submission was returned.',
  },
  reopen: {
    open: 'Reopen',
    title: 'Reopen the submission',
    help: 'Its records are taken out, and any spend-based estimate counts again.',
    action: 'Reopen',
    done: 'The submission was reopened.',
  },
};
