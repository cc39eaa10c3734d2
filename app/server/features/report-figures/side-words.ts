const subjects: Partial<Record<string, string>> = {
  kpi: 'its indicator’s name',
  kpiCode: 'its indicator’s kind',
  subCategory: 'its sub-category',
  country: 'its site’s country',
  floorArea: 'its site’s floor area',
};

export const sideWords = {
  subjects,
  its: (label: string): string => `its ${label}`,
  empty: 'empty',
  methods: {
    emissions:
      'Each row’s activity is multiplied by its emission factor, and the results are added up.',
    energy: 'Each row is turned into kWh, and the results are added up.',
    floorArea:
      'It has no rows. Each site’s area in the site register, times its share, counts for the months in which the site has emissions, and the months are averaged.',
    count: 'The rows are counted.',
    sum: 'The rows are added up.',
    level:
      'The last reading of each group, such as a department at a site, is taken, and those are added up.',
    average:
      'The readings of each group, such as a department at a site, are averaged over the months, and the averages are added up.',
    mean: 'The rows are averaged.',
    median: 'The middle value of the rows is taken.',
    share: 'It is the percentage of the rows that say yes.',
    ratio:
      'The indicator is itself a ratio: the total of one side is divided by that of the other.',
  },
};
