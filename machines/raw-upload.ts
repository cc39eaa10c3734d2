import { setup, transition } from 'xstate';

/** The number that the API gives for each state. */
export const RAW_STATUS = {
  uploading: 1,
  uploaded: 2,
  processing: 3,
  failed: 4,
  recognised: 5,
  parsed: 6,
  submitted: 7,
} as const;
export type RawState = keyof typeof RAW_STATUS;

export type RawEvent =
  | { type: 'ADD_FILES' | 'PROCESS' | 'PARSED' | 'FAIL' | 'REOPEN' | 'SUBMIT' | 'RECALL' }
  /** `usable`: how many files have not failed. */
  | { type: 'FLAG' | 'RECOGNISED'; usable: number };

const types: { events?: RawEvent } = {};

/** Documents on their way to a data set. Cancelling is no state: it deletes the upload. */
export const rawUpload = setup({
  types,
  guards: { anyUsable: ({ event }) => 'usable' in event && event.usable > 0 },
}).createMachine({
  id: 'rawUpload',
  initial: 'uploading',
  states: {
    uploading: {
      on: {
        ADD_FILES: 'uploading',
        FLAG: [{ guard: 'anyUsable', target: 'uploaded' }, { target: 'failed' }],
      },
    },
    uploaded: { on: { ADD_FILES: 'uploading', PROCESS: 'processing', FAIL: 'failed' } },
    processing: {
      on: {
        RECOGNISED: [{ guard: 'anyUsable', target: 'recognised' }, { target: 'failed' }],
        REOPEN: 'uploaded',
      },
    },
    failed: { on: { ADD_FILES: 'uploading', REOPEN: 'uploaded' } },
    recognised: { on: { PARSED: 'parsed', FAIL: 'failed', REOPEN: 'uploaded' } },
    parsed: { on: { SUBMIT: 'submitted', REOPEN: 'uploaded' } },
    // Only while its data set can still be cancelled.
    submitted: { on: { RECALL: 'parsed' } },
  },
});

/** Where an event leads from a stored state, or undefined when it is not allowed there. */
export function nextRawState(state: RawState, event: RawEvent): RawState | undefined {
  const snapshot = rawUpload.resolveState({ value: state, context: {} });
  return snapshot.can(event) ? transition(rawUpload, snapshot, event)[0].value : undefined;
}
