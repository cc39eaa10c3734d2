import type { Reading } from '../../../../contract/data-set-preview';
import type { Download } from '../../../../contract/endpoint';
import { BYTE_ORDER_MARK, csvLine } from '../../../../contract/safe-csv';
import { indicatorsOf } from '../../events';
import type { Asked } from '../requests';

const HEADINGS = ['Indicator', 'Start date', 'End date', 'Value', 'Unit'];

export function templateFor(asked: Asked): Download {
  const { event, first_day, last_day } = asked;
  const rows = indicatorsOf(asked).map(({ name, unit }) => [name, first_day, last_day, '', unit]);
  return {
    fileName: `${event}.csv`,
    contentType: 'text/csv; charset=utf-8',
    content: BYTE_ORDER_MARK + [HEADINGS, ...rows].map(csvLine).join(''),
  };
}

const USES = ['indicator', 'date', 'end_date', 'value', 'unit'];

/** Whether a sheet is the template, and was read as that is meant. */
export function isTemplate({ mapping: { columns } }: Reading): boolean {
  const read = columns.map(({ heading, role, field }) => `${heading} ${field ?? role}`);
  return read.join() === HEADINGS.map((heading, at) => `${heading} ${USES[at]}`).join();
}
