import { isIsoDate, isTimeZone } from 'tessera-esg/registry';
import { array, boolean, number, object, string, type InferType } from 'yup';
import { PLACE_KINDS } from './catalogue';
import { isCurrency } from './currencies';
import { endpoint, idOf, nothing, someId } from './endpoint';
import { PERMISSIONS } from './permissions';
import { profile } from './profile';

export const authErrors = {
  'auth/email-already-in-use': 'There already exists an account with the given email address.',
  'auth/invalid-email': 'The email address is not valid.',
  'auth/user-disabled': 'The user corresponding to the given credential has been disabled.',
  'auth/user-not-found': 'There is no user corresponding to the email address.',
  'auth/wrong-password': 'Wrong password.',
  'auth/weak-password': 'Password should be at least 6 characters.',
  'auth/invalid-credential': 'Wrong email address or password.',
  'auth/temporary-password': 'This password is temporary. Sign in with it to choose your own.',
  'auth/unverified': 'Verify your email address first.',
  'auth/awaiting-approval': 'An administrator has not approved your request yet.',
  'auth/code-required': 'Enter the code from your authenticator app.',
  'auth/wrong-code': 'The code is wrong, used or too old.',
  'auth/too-many-codes': 'Too many wrong codes. Wait 15 minutes and try again.',
};

/** The code that goes with a message, such as one that a schema gave. */
export function authCodeOf(message: string): string | undefined {
  return Object.entries(authErrors).find(([, text]) => text === message)?.[0];
}

export const accountMessages = {
  required: '${path} is required.',
  tooLong: '${path} must be at most ${max} characters.',
  unknownTimeZone: 'That is not a time zone. Use a name such as Europe/London.',
  badFiscalStart: 'The fiscal year must start on a day from the 1st to the 28th, written as MM-DD.',
  unknownCurrency: 'That is not a currency that can be used. Give a code such as GBP or EUR.',
  noOrganisation: 'Organisation not found',
};

export function invitationMail(
  organisation: string,
  link: string,
  days: number,
): { subject: string; text: string } {
  return {
    subject: `Join ${organisation} in Tessera`,
    text: `You are invited to join ${organisation} in Tessera.\n\n${link}\n\nThe link works once, for ${days} days.`,
  };
}

export const requiredText = string()
  .trim()
  .max(120, accountMessages.tooLong)
  .required(accountMessages.required);

export const email = string()
  .trim()
  .lowercase()
  .max(254, authErrors['auth/invalid-email'])
  .email(authErrors['auth/invalid-email'])
  .required(accountMessages.required)
  .label('Email');

export const newPassword = string()
  .min(6, authErrors['auth/weak-password'])
  .max(200, accountMessages.tooLong)
  .required(authErrors['auth/weak-password'])
  .label('Password');

export const organisationSettings = object({
  name: requiredText.label('Organisation'),
  timeZone: requiredText
    .label('Time zone')
    .test('zone', accountMessages.unknownTimeZone, isTimeZone),
  fiscalYearStart: requiredText
    .label('Fiscal year start')
    .test(
      'day',
      accountMessages.badFiscalStart,
      (day) => isIsoDate(`2001-${day}`) && day.slice(3) <= '28',
    ),
});
export type OrganisationSettings = InferType<typeof organisationSettings>;

/** What a change leaves out stays as it is. */
export const organisationChange = organisationSettings.shape({
  currency: string().test(
    'code',
    accountMessages.unknownCurrency,
    (code) => code === undefined || isCurrency(code),
  ),
  allowsRequests: boolean(),
  revision: number().required(),
});
export type OrganisationChange = InferType<typeof organisationChange>;

const organisation = organisationSettings.shape({
  id: idOf('organisation'),
  currency: string().required(),
  /** Whether people may register and ask to join. */
  allowsRequests: boolean().required(),
  logoUrl: string().nullable().defined(),
  isSample: boolean().required(),
  revision: number().required(),
});
export type Organisation = InferType<typeof organisation>;

const named = object({ id: number().required(), name: string().required() });

const limit = object({
  kind: string().oneOf(PLACE_KINDS).required(),
  names: array(string().required()).required(),
});
export type Limit = InferType<typeof limit>;

export const user = profile.shape({
  id: idOf('user'),
  email,
  firstName: string().defined(),
  lastName: string().defined(),
  displayName: string().required(),
  clientName: string().required(),
  roles: array(string().oneOf(PERMISSIONS).required()).required(),
  groups: array(named).required(),
  /** The one that this session is in, and all that the account belongs to. */
  organisation,
  organisations: array(named.shape({ isSample: boolean().required() })).required(),
  /** The restrictions, with places by name. */
  limitedTo: array(limit.required()).required(),
  /** True until they finish or skip the tutorial. */
  tutorialRequired: boolean().required(),
  /** The date in the organisation's time zone. */
  today: string().required(),
});
export type User = InferType<typeof user>;

export const signedIn = object({ data: object({ accessToken: string().required(), user }) });

export const credentials = object({
  username: email,
  password: string().max(200).required(accountMessages.required).label('Password'),
  /** From the authenticator app, or a recovery code. */
  code: string().max(40),
  /** Without it, the session is in the organisation that was used last. */
  organisationId: someId,
});
export type Credentials = InferType<typeof credentials>;

export const accountsApi = {
  login: endpoint({
    method: 'POST',
    path: '/api/user/login',
    summary: 'Sign in. The token lasts five days, and is also set as a cookie.',
    access: 'public',
    request: object({ body: credentials }),
    response: signedIn,
    example: { body: { username: 'someone@example.com', password: 'their password' } },
    attemptsBy: ({ body }) => body.username,
  }),
  logout: endpoint({
    method: 'POST',
    path: '/api/user/logout',
    summary: 'End this session.',
    access: 'signedIn',
    request: nothing,
    response: nothing,
  }),
  userInfo: endpoint({
    method: 'GET',
    path: '/api/user/info',
    summary: 'The signed-in user.',
    access: 'signedIn',
    request: nothing,
    response: object({ data: object({ user }) }),
  }),
  switchOrganisation: endpoint({
    method: 'POST',
    path: '/api/user/organisation/:id',
    summary: 'Start a session in another organisation that the account belongs to.',
    access: 'signedIn',
    inPerson: true,
    request: object({ params: object({ id: idOf('organisation') }) }),
    response: signedIn,
  }),
  groups: endpoint({
    method: 'GET',
    path: '/api/user/groups',
    summary: "The organisation's user groups.",
    access: ['manage_users', 'insights_reports_create'],
    request: nothing,
    response: object({ groups: array(named).required() }),
  }),
  updateOrganisation: endpoint({
    method: 'PUT',
    path: '/api/settings/organisation',
    summary:
      "Change the organisation's name, time zone, fiscal year, currency, and whether people may ask to join.",
    access: 'manage_settings',
    request: object({ body: organisationChange }),
    response: organisation,
    example: {
      body: {
        name: 'Example Ltd',
        timeZone: 'Europe/London',
        fiscalYearStart: '04-06',
        revision: 1,
      },
    },
  }),
};
