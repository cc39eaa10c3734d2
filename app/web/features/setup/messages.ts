export const messages = {
  title: 'Set up Tessera',
  description: 'Create your organisation and its first administrator.',
  needsLink:
    'This installation has no account yet. Open the set-up link that the server printed when it started.',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  password: 'Password',
  withSample: 'Also add a sample organisation to explore',
  submit: 'Create account',
  loadingSample: 'Loading the sample organisation. This takes a few seconds.',
};
