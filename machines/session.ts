import { assign, setup } from 'xstate';

/** What was typed at sign-in. It stays in memory for the one step that still needs it. */
export interface Typed {
  username: string;
  password: string;
}

export type SessionEvent =
  | { type: 'SIGNED_IN' | 'NONE_FOUND' | 'REFUSED' | 'SIGNED_OUT' }
  | { type: 'TEMPORARY_PASSWORD' | 'UNVERIFIED'; typed: Typed };

const types: { context?: { typed?: Typed }; events?: SessionEvent } = {};

/** `expired` is not `signedOut`: the screen stays, with its unsaved work, until a new sign-in. */
export const session = setup({
  types,
  actions: {
    keepTyped: assign({ typed: ({ event }) => ('typed' in event ? event.typed : undefined) }),
    forgetTyped: assign({ typed: undefined }),
  },
}).createMachine({
  id: 'session',
  initial: 'loading',
  context: {},
  states: {
    loading: { on: { SIGNED_IN: 'signedIn', NONE_FOUND: 'signedOut' } },
    signedOut: {
      initial: 'visitor',
      exit: 'forgetTyped',
      states: {
        visitor: { entry: 'forgetTyped' },
        needsNewPassword: { entry: 'keepTyped' },
        needsVerifying: { entry: 'keepTyped' },
      },
      on: {
        SIGNED_IN: 'signedIn',
        SIGNED_OUT: '.visitor',
        TEMPORARY_PASSWORD: '.needsNewPassword',
        UNVERIFIED: '.needsVerifying',
      },
    },
    signedIn: { on: { REFUSED: 'expired', SIGNED_OUT: 'signedOut' } },
    expired: { on: { SIGNED_IN: 'signedIn', SIGNED_OUT: 'signedOut' } },
  },
});
