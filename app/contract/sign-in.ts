import { array, boolean, number, object, string, type InferType } from 'yup';
import {
  accountMessages,
  credentials,
  email,
  newPassword,
  requiredText,
  signedIn,
  user,
} from './accounts';
import { endpoint, nothing, someId } from './endpoint';

export const signInMessages = {
  needsInvitation: 'Registering needs an invitation. Ask an administrator for one.',
  badInvitation: 'This invitation has been used or has expired. Ask for a new one.',
  otherAddress: 'This invitation is for another email address.',
  chooseOrganisation: 'Choose the organisation that you want to join.',
  samePassword: 'The new password must differ from the old one.',
  codeShape: 'The code has six digits.',
  tooLate: 'This took too long. Ask for a new code.',
  requested: (name: string): string => `${name} asks to join`,
  requestedBody: 'Approve or decline the request under Users.',
};

export const signInMail = {
  code: (purpose: 'verifyEmail' | 'forgotPassword', code: string, minutes: number) => ({
    subject: purpose === 'verifyEmail' ? 'Verify your email address' : 'Your password reset code',
    text:
      `Your Tessera code is ${code}\n\nIt works once, for ${minutes} minutes. ` +
      'If you did not ask for it, ignore this mail and give the code to nobody.',
  }),
  passwordChanged: (origin: string) => ({
    subject: 'Your Tessera password was changed',
    text:
      'Your password was changed, and your sessions and API tokens were ended.\n\n' +
      `If that was not you, set a new one now and tell an administrator.\n\n${origin}/auth/change-password`,
  }),
};

export const oneTimeCode = string()
  .transform((typed: unknown) => (typeof typed === 'string' ? typed.replace(/\s/g, '') : typed))
  .matches(/^\d{6}$/, signInMessages.codeShape)
  .required(signInMessages.codeShape);

const token = string().max(200).required(accountMessages.required);

export const registration = object({
  firstName: requiredText.label('First name'),
  lastName: requiredText.label('Last name'),
  email,
  password: newPassword,
  /** The token of an invitation's link. Without one, registering asks to join. */
  invitation: string().max(200),
  /** Needed when several organisations take requests. */
  organisationId: someId,
  /** The second factor of an invited account that already exists. */
  code: string().max(40),
});
export type Registration = InferType<typeof registration>;

export const passwordChange = credentials.shape({ newPassword: newPassword.label('New password') });
export type PasswordChange = InferType<typeof passwordChange>;

export const verification = credentials.pick(['username', 'password']).shape({ code: oneTimeCode });
export type Verification = InferType<typeof verification>;

const invitation = object({
  organisation: string().required(),
  email,
  firstName: string().defined(),
  lastName: string().defined(),
  /** Then accepting takes the account's own password, and sets no new one. */
  hasAccount: boolean().required(),
});
export type InvitationOffer = InferType<typeof invitation>;

const username = 'someone@example.com';

export const signInApi = {
  openOrganisations: endpoint({
    method: 'GET',
    path: '/api/user/register',
    summary: 'The organisations that people may ask to join.',
    access: 'public',
    request: nothing,
    response: object({
      organisations: array(
        object({ id: number().required(), name: string().required() }),
      ).required(),
    }),
  }),
  invitation: endpoint({
    method: 'POST',
    path: '/api/user/invitation',
    summary: "What an invitation's token is for.",
    access: 'public',
    request: object({ body: object({ token }) }),
    response: invitation,
    example: { body: { token: 'from the link' } },
  }),
  register: endpoint({
    method: 'POST',
    path: '/api/user/register',
    summary:
      'Accept an invitation and sign in. Without one, ask to join: the answer has nulls, and a code is mailed.',
    access: 'public',
    request: object({ body: registration }),
    response: object({
      accessToken: string().nullable().defined(),
      user: user.nullable().defined(),
    }),
    example: {
      body: { email: username, password: 'a long password', firstName: 'Sample', lastName: 'User' },
    },
    attemptsBy: ({ body }) => body.email,
  }),
  verifyEmail: endpoint({
    method: 'POST',
    path: '/api/user/verify',
    summary: 'Verify a registered address by its code, which puts the request before the admins.',
    access: 'public',
    request: object({ body: verification }),
    response: nothing,
    example: { body: { username, password: 'a long password', code: '123456' } },
    attemptsBy: ({ body }) => body.username,
  }),
  resendVerification: endpoint({
    method: 'POST',
    path: '/api/user/verify/resend',
    summary: 'Mail a new code to an address that is not verified yet. It always answers alike.',
    access: 'public',
    request: object({ body: object({ username: email }) }),
    response: nothing,
    example: { body: { username } },
    attemptsBy: ({ body }) => body.username,
  }),
  resetPassword: endpoint({
    method: 'PUT',
    path: '/api/user/reset-password',
    summary: 'Change a password, temporary or not, and sign in. Other sessions and tokens end.',
    access: 'public',
    request: object({ body: passwordChange }),
    response: signedIn,
    example: { body: { username, password: 'the old one', newPassword: 'the new one' } },
    attemptsBy: ({ body }) => body.username,
  }),
  requestCode: endpoint({
    method: 'GET',
    path: '/api/user/forgot-password',
    summary: 'Mail a one-time code for a forgotten password. It always answers alike.',
    access: 'public',
    request: object({ query: object({ username: email }) }),
    response: nothing,
    example: { query: { username } },
    attemptsBy: ({ query }) => query.username,
  }),
  verifyCode: endpoint({
    method: 'POST',
    path: '/api/user/verify-otp',
    summary: 'Exchange that code for the token that setting the password needs.',
    access: 'public',
    request: object({ body: object({ username: email, code: oneTimeCode }) }),
    response: object({ token }),
    example: { body: { username, code: '123456' } },
    attemptsBy: ({ body }) => body.username,
  }),
  setForgotten: endpoint({
    method: 'POST',
    path: '/api/user/forgot-password',
    summary: 'Set a new password with that token. Sessions and API tokens end.',
    access: 'public',
    request: object({ body: object({ username: email, newPassword, token }) }),
    response: nothing,
    example: { body: { username, newPassword: 'the new one', token: 'from verify-otp' } },
    attemptsBy: ({ body }) => body.username,
  }),
};
