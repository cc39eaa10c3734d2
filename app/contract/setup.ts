import { boolean, object, string, type InferType } from 'yup';
import { email, newPassword, organisationSettings, requiredText, signedIn } from './accounts';
import { endpoint, nothing } from './endpoint';

export const setupMessages = {
  badLink: 'This set-up link is no longer valid. Use the one that the server printed last.',
  done: 'This installation is already set up. Sign in instead.',
  welcomeSubject: 'Your Tessera account',
  welcomeText: (organisation: string): string =>
    `You are the first administrator of ${organisation} in Tessera.\n\n` +
    'Sign in with this address, then upload a spreadsheet under Data to get a dashboard.',
};

export const setupForm = organisationSettings.shape({
  firstName: requiredText.label('First name'),
  lastName: requiredText.label('Last name'),
  email,
  password: newPassword,
  withSample: boolean().default(false),
});
export type SetupForm = InferType<typeof setupForm>;

export const setupApi = {
  status: endpoint({
    method: 'GET',
    path: '/api/setup',
    summary: 'Whether the installation still needs its first account.',
    access: 'public',
    request: nothing,
    response: object({ needed: boolean().required(), demo: boolean().required() }),
  }),
  setUp: endpoint({
    method: 'POST',
    path: '/api/setup',
    summary: 'Create the first organisation and its admin, with the token of the set-up link.',
    access: 'public',
    request: object({ body: setupForm.shape({ token: string().max(200).defined() }) }),
    response: signedIn,
    attemptsBy: () => 'setup',
    example: {
      body: {
        token: 'from the link',
        name: 'Example Ltd',
        timeZone: 'Europe/London',
        fiscalYearStart: '01-01',
        firstName: 'Sample',
        lastName: 'Admin',
        email: 'admin@example.com',
        password: 'a long password',
      },
    },
  }),
};
