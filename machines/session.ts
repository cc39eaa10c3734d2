import { assign, setup } from 'xstate';

/** What was typed at sign-in. It stays in memory for the one step that still needs it. */
export interface Typed {
  username: string;
  password: string;
}

interface Who {
  id: number;
  organisation: { id: number };
}

export type SessionEvent =
  | { type: 'NONE_FOUND' | 'REFUSED' | 'VERIFIED' }
  | { type: 'SIGNED_IN'; user: Who }
  | { type: 'TEMPORARY_PASSWORD' | 'UNVERIFIED'; typed: Typed };

/** `who` is `ACCOUNT/ORGANISATION`. */
const types: { context?: { typed?: Typed; who?: string }; events?: SessionEvent } = {};

const whoOf = (event: SessionEvent): string | undefined =>
  'user' in event ? `${event.user.id}/${event.user.organisation.id}` : undefined;

/**
 * `expired` is not `signedOut`: the screen stays, with its unsaved work, until the same person is
 * back in the same organisation. Logging out is no event, since it loads the page afresh.
 */
export const session = setup({
  types,
  guards: { isSameAsBefore: ({ context, event }) => whoOf(event) === context.who },
  actions: {
    keepTyped: assign({ typed: ({ event }) => ('typed' in event ? event.typed : undefined) }),
    enter: assign(({ event }) => ({ who: whoOf(event), typed: undefined })),
  },
}).createMachine({
  id: 'session',
  initial: 'loading',
  context: {},
  on: {
    SIGNED_IN: { target: '.signedIn', actions: 'enter' },
    TEMPORARY_PASSWORD: { target: '.needsNewPassword', actions: 'keepTyped' },
    UNVERIFIED: { target: '.needsVerifying', actions: 'keepTyped' },
  },
  states: {
    loading: { on: { NONE_FOUND: 'signedOut' } },
    signedOut: {},
    needsNewPassword: {},
    needsVerifying: { on: { VERIFIED: { target: 'signedOut', actions: 'keepTyped' } } },
    signedIn: { on: { REFUSED: 'expired' } },
    expired: { on: { SIGNED_IN: [{ guard: 'isSameAsBefore', target: 'signedIn' }, {}] } },
  },
});
