import type { Limit } from '../../../contract/accounts';

const MOST_NAMED = 4;

export const messages = {
  signIn: 'Sign in',
  email: 'Email',
  password: 'Password',
  currentPassword: 'Current password',
  newPassword: 'New password',
  passwordHelp: 'At least 6 characters. A few words are stronger than one.',
  changePassword: 'Change password',
  appCode: 'Authenticator code',
  appCodeHelp: 'The six digits in your authenticator app, or one of your recovery codes.',
  expired: 'Your session has ended',
  workIsKept: (organisation: string): string =>
    `Sign in to ${organisation} again to carry on. Your unsaved work is still here.`,
  otherWay: 'Sign in another way',
  leave: 'Leave this page',
  profile: 'Profile',
  hub: 'Employee hub',
  adminArea: 'Admin area',
  directory: 'Directory',
  settings: 'Settings',
  logout: 'Logout',
  logoutFailed: 'Unable to logout',
  profileMenu: 'Profile menu',
  organisations: 'Organisations',
  tutorial: 'Tutorial',
  appearance: 'Appearance',
  appearanceHelp: 'Kept in this browser. The system theme follows your device.',
  theme: 'Theme',
  direction: 'Text direction',
  ltr: 'Left to right',
  rtl: 'Right to left',
  organisationName: 'Organisation name',
  timeZone: 'Time zone',
  timeZoneHelp: 'Decides what “today” is. It never moves a record to another day.',
  fiscalMonth: 'Fiscal year starts in',
  fiscalDay: 'On day',
  save: 'Save',
  sampleNotice: 'This is sample data, made up to show what Tessera does.',
  sampleUpload: 'A file that you upload here is mixed with the sample data.',
  limitedTo: (limits: string[]): string => `You see only records where ${limits.join(', and ')}.`,
  limit: ({ kind, names }: Limit): string =>
    names.length > MOST_NAMED
      ? `the ${kind} is one of your ${names.length}`
      : `the ${kind} is ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)}`,
  goTo: (organisation: string): string => `Go to ${organisation}`,
};
