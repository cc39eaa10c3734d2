import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { formatNumber, formatRange, formatValue } from 'tessera-esg/registry';
import { checkMessages, type Checks, type Outlier } from '../../../../contract/data-set-checks';
import type { DataSetStatus } from '../../../../contract/data-sets';
import { DataTable, type Column } from '../../../ui/DataTable';
import { correctionMessages } from '../correction-messages';
import { messages as shared } from '../messages';
import { Note } from '../Note';
import { Section } from '../Section';
import { CorrectOutlier } from './CorrectOutlier';
import { qualityMessages as messages } from './messages';

const COLUMNS: Column<Outlier>[] = [
  { title: shared.row, cell: ({ row, sheet }) => <bdi>{shared.place(row, sheet)}</bdi> },
  {
    title: shared.indicator,
    cell: ({ indicator, location, category, date, endDate }) => (
      <>
        <bdi className="cell-name">{indicator}</bdi>
        <Note>
          {[location, category, formatRange([date, endDate ?? date])].filter(Boolean).join(' · ')}
        </Note>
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

interface Props {
  status: DataSetStatus;
  checks: Checks;
}

export function Outliers({ status, checks: { outliers, outlierCount } }: Props): ReactNode {
  const [correcting, setCorrecting] = useState<Outlier>();
  if (outlierCount === 0) return null;
  const more = outlierCount > outliers.length ? messages.outliersListed(outliers.length) : '';
  const title = messages.outliers(outlierCount);
  const correct: Column<Outlier> = {
    title: shared.actions,
    hideTitle: true,
    align: 'end',
    cell: (outlier) => (
      <Button
        size="small"
        text={correctionMessages.correct}
        aria-label={correctionMessages.correctRow(shared.place(outlier.row, outlier.sheet))}
        onClick={() => setCorrecting(outlier)}
      />
    ),
  };
  // The figures of a file of people are totals, and have no cell.
  const columns = status.preview?.mapping.people?.on ? COLUMNS : [...COLUMNS, correct];
  return (
    <Section title={title} help={`${messages.outliersHelp} ${more}`} tone="doubt">
      <DataTable label={title} columns={columns} rows={outliers} />
      {correcting && (
        <CorrectOutlier
          status={status}
          outlier={correcting}
          onClose={() => setCorrecting(undefined)}
        />
      )}
    </Section>
  );
}
