export const messages = {
  partners: 'Partners',
  management: 'Management Studio',
  help: 'Invite your suppliers, and collect their figures.',
  tabs: { dashboard: 'Dashboard', partners: 'Partners', events: 'Events' },
};
