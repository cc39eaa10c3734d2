export const messages = {
  title: 'Organisation',
  management: 'Management Studio',
  details: 'Details',
  detailsHelp: 'These apply to everyone in the organisation.',
  save: 'Save',
  saved: 'Organisation settings saved',
};
