export const messages = {
  title: 'Audit log',
  management: 'Management Studio',
  description: (timeZone: string): string =>
    `Who changed what, and when. Times are in ${timeZone.replaceAll('_', ' ')}.`,
  restricted:
    'Your access to data is limited, so you see only entries about users, groups and the organisation.',
  when: 'When',
  who: 'Who',
  what: 'What happened',
  kind: 'Kind',
  allKinds: 'All kinds',
  from: 'From',
  to: 'To',
  export: 'Export CSV',
  details: 'Details',
  detailsOf: (sentence: string): string => `Details: ${sentence}`,
  entry: (id: number): string => `Entry ${id}`,
  more: (count: number): string => `The export has ${count} more.`,
  empty: 'Nothing has been recorded yet',
};
