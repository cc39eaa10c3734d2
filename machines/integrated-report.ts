import { setup, transition } from 'xstate';

/** In the order of the numbers that the API gives them, from 0. */
export const REPORT_STATES = [
  'draft',
  'pending_approval',
  'improvements_needed',
  'approved',
  'rejected',
] as const;
export type ReportState = (typeof REPORT_STATES)[number];

export const REPORT_EVENTS = [
  'submit',
  'withdraw',
  'approve',
  'askImprovements',
  'reject',
  'newVersion',
] as const;
export type ReportEventName = (typeof REPORT_EVENTS)[number];

/** Only the first reviewer is `reviewer`. The others read and comment. */
export type ReportRole = 'creator' | 'reviewer' | 'other';

export interface ReportEvent {
  type: ReportEventName;
  by: ReportRole;
  hasComment: boolean;
}

const types: { events?: ReportEvent } = {};

const editable = { on: { submit: { guard: 'byCreator', target: 'pending_approval' } } } as const;

export const integratedReport = setup({
  types,
  guards: {
    byCreator: ({ event }) => event.by === 'creator',
    byReviewer: ({ event }) => event.by === 'reviewer',
    byReviewerWithComment: ({ event }) => event.by === 'reviewer' && event.hasComment,
  },
}).createMachine({
  id: 'integratedReport',
  initial: 'draft',
  states: {
    draft: editable,
    pending_approval: {
      on: {
        withdraw: { guard: 'byCreator', target: 'draft' },
        approve: { guard: 'byReviewer', target: 'approved' },
        askImprovements: { guard: 'byReviewerWithComment', target: 'improvements_needed' },
        reject: { guard: 'byReviewerWithComment', target: 'rejected' },
      },
    },
    improvements_needed: editable,
    // A new version is another report, so this one stays as it is.
    approved: { on: { newVersion: { guard: 'byCreator', target: 'approved' } } },
    rejected: { on: { newVersion: { guard: 'byCreator', target: 'rejected' } } },
  },
});

/** Where an event leads from a stored state, or undefined when it is not allowed there. */
export function nextReportState(state: ReportState, event: ReportEvent): ReportState | undefined {
  const snapshot = integratedReport.resolveState({ value: state, context: {} });
  return snapshot.can(event) ? transition(integratedReport, snapshot, event)[0].value : undefined;
}

/** What someone in this role may do now, given a comment where one is needed. */
export function eventsFor(state: ReportState, by: ReportRole): ReportEventName[] {
  return REPORT_EVENTS.filter((type) => nextReportState(state, { type, by, hasComment: true }));
}

export function isEditable(state: ReportState): boolean {
  return eventsFor(state, 'creator').includes('submit');
}
