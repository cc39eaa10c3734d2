export const messages = {
  audience: 'Audience',
  groupings: {
    generic: 'Everyone',
    department: 'Chosen departments',
    location: 'Chosen locations',
    company: 'Chosen companies',
  },
  none: 'The organisation has none yet.',
  reaches: (people: number): string =>
    `Reaches ${people.toLocaleString('en-GB')} ${people === 1 ? 'employee' : 'employees'}, going by their employee data.`,
};
