export const messages = {
  tutorial: 'Tutorial',
  position: (step: number, steps: number): string => `${step} of ${steps}`,
  back: 'Back',
  next: 'Next',
  done: 'Finish',
  skip: 'Skip',
  dates: {
    title: 'Welcome to Tessera',
    text: 'Dashboards follow the date range in the header. Change it, and their figures follow.',
  },
  upload: {
    title: 'Bring in your data',
    text: 'Under Data, upload the spreadsheet or the bills that you have. Nothing counts until you confirm it.',
  },
  build: {
    title: 'Build a dashboard',
    text: 'Under Dashboards, start from a template or an empty page, then add and arrange widgets.',
  },
  organisation: {
    title: 'Set up your organisation',
    text: 'Under Organisation, set your fiscal year, currency and logo, and list your departments and locations.',
  },
  search: {
    title: 'Find anything',
    text: 'The magnifier in the header, or Ctrl+K (⌘K on a Mac), searches everything that you may open.',
  },
  yours: {
    title: 'Make it yours',
    text: 'The bell holds your notifications. Your initials open the theme, your settings and this tutorial.',
  },
};
