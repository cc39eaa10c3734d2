export const messages = {
  waiting: (when: string): string => `You have unsaved changes to this dashboard from ${when}.`,
  back: (when: string): string => `Your unsaved changes from ${when} are back.`,
  resume: 'Continue editing',
  dismiss: 'Keep them',
  discardTitle: 'Unsaved changes',
  discardQuestion: 'Are you sure you want to discard the changes?',
  discard: 'Discard',
};
