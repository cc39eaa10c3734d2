import { setup, transition } from 'xstate';

export const DATA_SET_STATES = [
  'initial',
  'uploading',
  'processing',
  'mapping',
  'pending_confirmation',
  'completed',
  'replaced',
  'withdrawn',
  'processing_failed',
  'inactive',
] as const;
export type DataSetState = (typeof DATA_SET_STATES)[number];

export type DataSetEvent =
  | { type: 'UPLOAD' }
  | { type: 'UPLOADED' }
  | { type: 'READ'; needsMapping: boolean }
  /** `readBefore`: the file itself is sound, and only the latest mapping failed. */
  | { type: 'FAIL'; readBefore: boolean }
  | { type: 'MAP' }
  | { type: 'ACCEPT_MAPPING'; openQuestions: number }
  | { type: 'EDIT_MAPPING' }
  | { type: 'CONFIRM'; records: number; rejected: number; skipRejected: boolean }
  | { type: 'CANCEL' }
  /** `by`: the data set that took the place of the last of its records. */
  | { type: 'REPLACE'; by: number }
  | { type: 'WITHDRAW' }
  | { type: 'RESTORE' };

const types: { events?: DataSetEvent } = {};

/** A file's way from the user's disk to the dashboards. */
export const dataSetStepper = setup({
  types,
  guards: {
    needsMapping: ({ event }) => event.type === 'READ' && event.needsMapping,
    readBefore: ({ event }) => event.type === 'FAIL' && event.readBefore,
    nothingInDoubt: ({ event }) => event.type === 'ACCEPT_MAPPING' && event.openQuestions === 0,
    fitToImport: ({ event }) =>
      event.type === 'CONFIRM' && event.records > 0 && (event.rejected === 0 || event.skipRejected),
  },
}).createMachine({
  id: 'dataSetStepper',
  initial: 'initial',
  states: {
    initial: { on: { UPLOAD: 'uploading' } },
    uploading: { on: { UPLOADED: 'processing', FAIL: 'processing_failed', CANCEL: 'initial' } },
    processing: {
      on: {
        READ: [{ guard: 'needsMapping', target: 'mapping' }, { target: 'pending_confirmation' }],
        FAIL: [{ guard: 'readBefore', target: 'mapping' }, { target: 'processing_failed' }],
        CANCEL: 'inactive',
      },
    },
    mapping: {
      on: {
        MAP: 'processing',
        ACCEPT_MAPPING: { guard: 'nothingInDoubt', target: 'pending_confirmation' },
        CANCEL: 'inactive',
      },
    },
    pending_confirmation: {
      on: {
        EDIT_MAPPING: 'mapping',
        MAP: 'processing',
        CONFIRM: { guard: 'fitToImport', target: 'completed' },
        CANCEL: 'inactive',
      },
    },
    completed: { on: { REPLACE: 'replaced', WITHDRAW: 'withdrawn' } },
    replaced: { on: { RESTORE: 'completed' } },
    withdrawn: { on: { RESTORE: 'completed' } },
    // Choosing another file starts another data set.
    processing_failed: { on: { UPLOAD: 'uploading' } },
    inactive: { on: { UPLOAD: 'uploading' } },
  },
});

/** Where an event leads from a stored state, or undefined when it is not allowed there. */
export function nextState(state: DataSetState, event: DataSetEvent): DataSetState | undefined {
  const snapshot = dataSetStepper.resolveState({ value: state, context: {} });
  return snapshot.can(event) ? transition(dataSetStepper, snapshot, event)[0].value : undefined;
}
