import type { Status } from './progress';

export const messages = {
  statuses: {
    improving: 'Improving',
    mixed: 'Mixed',
    worsening: 'Worsening',
    measured: 'Measured',
    noData: 'No data',
    unmapped: 'Not mapped',
  } satisfies Record<Status, string>,
  columns: ['Goal', 'Status', 'Indicator', 'Figure', 'Change'],
  points: 'points',
  measuredGoals: (count: number): string => `${count} of 17 goals measured`,
  count: (count: number, status: string): string => `${count} ${status.toLowerCase()}`,
  against: (range: string): string => `against ${range}`,
  noComparison: 'no earlier figures to compare with',
};
