import { assign, setup } from 'xstate';

export interface ForgotProgress {
  userName: string;
  sent: boolean;
  isVerified: boolean;
  /** What the verified code was exchanged for. Setting the password needs it. */
  token?: string;
}

export type ForgotEvent =
  | { type: 'SENT'; userName: string }
  | { type: 'VERIFIED'; token: string }
  | { type: 'CHANGED' | 'RESTART' };

const types: { context?: ForgotProgress; events?: ForgotEvent; input?: Partial<ForgotProgress> } =
  {};

/** Ask for a code, verify it, then set a password. Its input is the progress of an earlier visit. */
export const forgotPassword = setup({
  types,
  guards: {
    hasToken: ({ context }) => context.isVerified && Boolean(context.token),
    awaitsCode: ({ context }) => context.sent && !context.isVerified,
  },
  actions: {
    noteSent: assign(({ event }) =>
      event.type === 'SENT' ? { userName: event.userName, sent: true } : {},
    ),
    noteVerified: assign(({ event }) =>
      event.type === 'VERIFIED' ? { token: event.token, isVerified: true } : {},
    ),
    clear: assign({ sent: false, isVerified: false, token: undefined }),
  },
}).createMachine({
  id: 'forgotPassword',
  initial: 'resuming',
  context: ({ input }) => ({ userName: '', sent: false, isVerified: false, ...input }),
  states: {
    resuming: {
      always: [
        { guard: 'hasToken', target: 'verified' },
        { guard: 'awaitsCode', target: 'sent' },
        { target: 'asking' },
      ],
    },
    asking: { entry: 'clear', on: { SENT: { target: 'sent', actions: 'noteSent' } } },
    sent: { on: { VERIFIED: { target: 'verified', actions: 'noteVerified' }, RESTART: 'asking' } },
    verified: { on: { CHANGED: 'done', RESTART: 'asking' } },
    done: { entry: 'clear' },
  },
});
