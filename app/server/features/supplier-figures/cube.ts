import { READS_DASHBOARDS } from '../../../contract/permissions';
import type { FactCube, StoredMeasure } from '../../platform/facts';
import { loadFacts } from './facts';

const standing = (title: string, goodDirection?: 'up'): StoredMeasure => ({
  title,
  aggregation: 'standing',
  goodDirection,
  lacks: ['event'],
});

export const suppliersCube: FactCube = {
  name: 'suppliers',
  title: 'Suppliers',
  // A report can hold any dashboard's widget.
  access: [
    ...READS_DASHBOARDS,
    'manage_suppliers',
    'integrated_reports_read',
    'integrated_reports_write',
    'integrated_reports_review',
  ],
  measures: {
    invited: standing('Suppliers invited'),
    registrationTotal: standing('Suppliers registered', 'up'),
    registrationRate: { title: 'Registration rate', ratio: ['registrationTotal', 'invited'] },
    approved: standing('Suppliers approved', 'up'),
    pending: standing('Awaiting approval'),
    requests: { title: 'Requests sent', aggregation: 'sum' },
    answered: { title: 'Requests answered', aggregation: 'sum', goodDirection: 'up' },
    responseRate: { title: 'Share of requests answered', ratio: ['answered', 'requests'] },
    submissions: { title: 'Submissions received', aggregation: 'sum', goodDirection: 'up' },
    unreported: {
      title: 'Suppliers yet to report',
      aggregation: 'distinct',
      periods: true,
      goodDirection: 'down',
    },
  },
  dimensions: { name: 'Supplier', sector: 'Supplier sector', region: 'Region', event: 'Event' },
  listsFacts: true,
  load: loadFacts,
};
