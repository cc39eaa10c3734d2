import type { Example } from 'tessera-esg/registry';
import { buildResult, months } from '../kit/build-result';

const building = { title: 'Building' };
const dates = months('2024-01-01', 24);

export const Typical: Example = {
  data: {
    main: buildResult({
      groupings: [building, dates],
      measures: [{ title: 'Sample EPC rating', additive: false, total: null }],
      rows: [
        ['Sample mill', 'Jan 2024', 160],
        ['Sample mill', 'Jun 2025', 118],
        ['Sample depot', 'Mar 2024', 79],
        ['Sample office', 'Sep 2024', 62],
        ['Sample lab', 'Feb 2025', 22],
      ],
    }),
  },
};

export const LettersOnly: Example = {
  data: {
    main: buildResult({
      groupings: [building, { title: 'Band' }, dates],
      measures: [{ title: 'Certificates' }],
      rows: [
        ['Sample mill', 'e', 'Jan 2024', 1],
        ['Sample lab', 'A+', 'Feb 2025', 1],
        ['Sample shed', 'Exempt', 'Feb 2025', 1],
      ],
    }),
  },
};
