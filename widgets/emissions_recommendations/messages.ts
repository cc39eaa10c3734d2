export const messages = {
  columns: ['Source', 'Action', 'Assumption', 'Emissions', 'Saving'],
  notEmissions: 'This widget needs emissions. Choose them in its settings.',
  nothingToCut: 'No named source has emissions to cut in these dates.',
  lead: (count: number): string =>
    count === 1
      ? 'Estimated saving from this action'
      : `Estimated saving from these ${count} actions`,
  ofTotal: (share: string, total: string): string => `${share} of ${total}`,
  inMarketplace: 'In the marketplace:',
  about: (amount: string): string => `≈ ${amount}`,
  assumes: (reach: number, change: string, cut: number): string =>
    `Assumes ${reach}% of it ${change}, cutting that part by ${cut}%.`,
};
