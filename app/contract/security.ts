import { array, boolean, number, object, string, type InferType } from 'yup';
import { accountMessages, requiredText } from './accounts';
import { endpoint, idOf, nothing } from './endpoint';
import { listQuery, total } from './lists';

export const securityMessages = {
  noSession: 'Session not found',
  alreadyOn: 'An authenticator app is already set up. Turn it off first.',
  days: 'A token lasts from 1 to 365 days.',
};

const session = object({
  id: idOf('session'),
  /** A token's name, or a session's browser and system. */
  name: string().defined(),
  organisation: string().required(),
  address: string().nullable().defined(),
  createdAt: string().nullable().defined(),
  /** To within five minutes. */
  usedAt: string().nullable().defined(),
  expiresAt: string().required(),
  isCurrent: boolean().required(),
});
export type ListedSession = InferType<typeof session>;

const sessions = object({ items: array(session).required(), total });
const sessionQuery = object({ query: listQuery(['usedAt', 'expiresAt']) });

export const newToken = object({
  name: requiredText.label('Name'),
  days: number()
    .integer(securityMessages.days)
    .min(1, securityMessages.days)
    .max(365, securityMessages.days)
    .required(),
});
export type NewToken = InferType<typeof newToken>;

export const factorCode = object({
  code: string().trim().max(40).required(accountMessages.required).label('Code'),
});

export const securityApi = {
  status: endpoint({
    method: 'GET',
    path: '/api/user/security',
    summary: 'How the signed-in account is protected.',
    access: 'signedIn',
    request: nothing,
    response: object({
      hasPassword: boolean().required(),
      hasSecondFactor: boolean().required(),
      recoveryCodesLeft: number().required(),
    }),
  }),
  beginSecondFactor: endpoint({
    method: 'POST',
    path: '/api/user/second-factor',
    summary: 'Make a secret for an authenticator app. It takes the password, if there is one.',
    access: 'signedIn',
    inPerson: true,
    request: object({ body: object({ password: string().max(200).defined() }) }),
    response: object({ secret: string().required(), uri: string().required() }),
    example: { body: { password: 'your password' } },
    attemptsBy: (_input, accountId) => `account ${accountId}`,
  }),
  confirmSecondFactor: endpoint({
    method: 'PUT',
    path: '/api/user/second-factor',
    summary: "Turn the second factor on with the app's first code. Answers with recovery codes.",
    access: 'signedIn',
    inPerson: true,
    request: object({ body: factorCode }),
    response: object({ recoveryCodes: array(string().required()).required() }),
    example: { body: { code: '123456' } },
    attemptsBy: (_input, accountId) => `account ${accountId}`,
  }),
  removeSecondFactor: endpoint({
    method: 'POST',
    path: '/api/user/second-factor/remove',
    summary: 'Turn it off, with a code from the app or a recovery code.',
    access: 'signedIn',
    inPerson: true,
    request: object({ body: factorCode }),
    response: nothing,
    example: { body: { code: '123456' } },
    attemptsBy: (_input, accountId) => `account ${accountId}`,
  }),
  sessions: endpoint({
    method: 'GET',
    path: '/api/user/sessions',
    summary: "One's own sessions, in every organisation.",
    access: 'signedIn',
    inPerson: true,
    request: sessionQuery,
    response: sessions,
  }),
  endOtherSessions: endpoint({
    method: 'DELETE',
    path: '/api/user/sessions',
    summary: 'End every session but this one. API tokens stay.',
    access: 'signedIn',
    inPerson: true,
    request: nothing,
    response: nothing,
  }),
  revoke: endpoint({
    method: 'DELETE',
    path: '/api/user/sessions/:id',
    summary: "End one of one's own sessions or API tokens.",
    access: 'signedIn',
    inPerson: true,
    request: object({ params: object({ id: idOf('session') }) }),
    response: nothing,
  }),
  tokens: endpoint({
    method: 'GET',
    path: '/api/user/tokens',
    summary: "One's own API tokens, in every organisation.",
    access: 'signedIn',
    inPerson: true,
    request: sessionQuery,
    response: sessions,
  }),
  createToken: endpoint({
    method: 'POST',
    path: '/api/user/tokens',
    summary: "Make an API token with one's rights in this organisation. It is shown only now.",
    access: 'signedIn',
    inPerson: true,
    request: object({ body: newToken }),
    response: object({ id: number().required(), token: string().required() }),
    example: { body: { name: 'Nightly import', days: 90 } },
  }),
};
