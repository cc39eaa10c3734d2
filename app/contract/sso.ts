import { object, string } from 'yup';
import { endpoint, nothing } from './endpoint';

/** Why a sign-in failed, by the code that comes back in `/auth/login?sso=`. */
export const ssoFailures = {
  off: 'Single sign-on is not set up here. Sign in with your password.',
  unavailable:
    'The sign-on provider could not be reached. Try again in a moment, or sign in with your password.',
  expired: 'That sign-in took too long, or began in another window. Try again.',
  denied: 'The sign-on provider did not let you in, or you cancelled.',
  failed:
    'The sign-on provider’s answer could not be accepted. Try again, and tell your administrator if it keeps happening.',
  unverified: 'The sign-on provider has not verified your email address.',
  unknown: 'There is no account for your email address. Ask an administrator for an invitation.',
  taken:
    'The account with your email address is linked to someone else at the sign-on provider. Ask an administrator for help.',
  inactive: 'Your account is not active in any organisation. Ask an administrator for access.',
};
export type SsoFailure = keyof typeof ssoFailures;

export const ssoApi = {
  status: endpoint({
    method: 'GET',
    path: '/api/sso',
    summary: 'The single sign-on provider, or null when there is none.',
    access: 'public',
    request: nothing,
    response: object({
      provider: object({ label: string(), startUrl: string().required() }).nullable().defined(),
    }),
  }),
  start: endpoint({
    method: 'GET',
    path: '/api/sso/start',
    summary: 'For browsers: redirects to the provider. `next` is the screen to open afterwards.',
    access: 'public',
    request: object({ query: object({ next: string() }) }),
    response: nothing,
    attemptsBy: () => undefined,
  }),
  callback: endpoint({
    method: 'GET',
    path: '/api/sso/callback',
    summary: 'The redirect URI to register with the provider. It signs in, and redirects onward.',
    access: 'public',
    request: object({ query: object({ state: string() }) }),
    response: nothing,
    attemptsBy: () => undefined,
  }),
};
