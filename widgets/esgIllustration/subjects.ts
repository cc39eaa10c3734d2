export const SUBJECTS = {
  energy: 'Energy',
  water: 'Water',
  waste: 'Waste',
  emissions: 'Emissions',
  transport: 'Transport',
  buildings: 'Buildings',
  nature: 'Nature',
  people: 'People',
  governance: 'Governance',
  supplyChain: 'Supply chain',
};
export type Subject = keyof typeof SUBJECTS;
