export const messages = {
  or: 'or',
  continueWith: (provider = 'single sign-on'): string => `Continue with ${provider}`,
};
