import type { ReactNode } from 'react';
import { formatNumber, formatRange, formatValue } from 'tessera-esg/registry';
import { checkMessages, type Checks, type Outlier } from '../../../../contract/data-set-checks';
import { DataTable, type Column } from '../../../ui/DataTable';
import { messages as shared } from '../messages';
import { Note } from '../Note';
import { Section } from '../Section';
import { qualityMessages as messages } from './messages';

const COLUMNS: Column<Outlier>[] = [
  { title: shared.row, cell: ({ row }) => row },
  {
    title: shared.indicator,
    cell: ({ indicator, location, date, endDate }) => (
      <>
        <bdi className="cell-name">{indicator}</bdi>
        <Note>{[location, formatRange([date, endDate ?? date])].filter(Boolean).join(' · ')}</Note>
      </>
    ),
  },
  {
    title: shared.value,
    align: 'end',
    cell: (outlier) => (
      <>
        <bdi className="cell-figure" dir="ltr">
          {formatValue(outlier.value, outlier.unit)}
        </bdi>
        <Note>{checkMessages.timesUsual(outlier)}</Note>
      </>
    ),
  },
  {
    title: messages.usual,
    align: 'end',
    cell: ({ usual, low, high, unit }) => (
      <>
        <bdi dir="ltr">{formatValue(usual, unit)}</bdi>
        <Note>{low < high && messages.usualRange(formatNumber(low), formatNumber(high))}</Note>
      </>
    ),
  },
];

export function Outliers({ checks: { outliers, outlierCount } }: { checks: Checks }): ReactNode {
  if (outlierCount === 0) return null;
  const more = outlierCount > outliers.length ? messages.outliersListed(outliers.length) : '';
  const title = messages.outliers(outlierCount);
  return (
    <Section title={title} help={`${messages.outliersHelp} ${more}`} tone="doubt">
      <DataTable label={title} columns={COLUMNS} rows={outliers} />
    </Section>
  );
}
