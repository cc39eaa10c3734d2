export const messages = {
  title: 'Give a reason',
  reason: 'Reason',
  help: 'The report itself stays as it was approved. The reason is shown beside it, as a restatement.',
  goOn: 'Make the change',
};
