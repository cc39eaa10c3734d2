import { Th } from '@blueprintjs/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { formatDate, formatRange, formatValue, unitLabel } from 'tessera-esg/registry';
import type { SourceRow } from '../../../contract/query';
import { DataTable, type Column } from '../../ui/DataTable';
import { Pager, type Paging } from '../../ui/Pager';
import { Empty, Loaded } from '../../ui/States';
import { messages } from './messages';

const asWritten = new Intl.NumberFormat('en-GB', { maximumFractionDigits: 12 });

function exact(value: number | null, unit: string | null): string {
  return value === null ? '' : `${asWritten.format(value)} ${unit ? unitLabel(unit) : ''}`.trim();
}

function when({ date, endDate, time }: SourceRow): string {
  if (endDate) return formatRange([date, endDate]);
  return `${formatDate(date)} ${time?.slice(0, 5) ?? ''}`.trim();
}

function columnsFor(labels: string[], rows: SourceRow[]): Column<SourceRow>[] {
  const column = (
    title: string,
    text: (row: SourceRow) => string | null | undefined,
    align?: 'end',
  ): Column<SourceRow> => ({
    title,
    align,
    cell: (row) => <bdi>{text(row)}</bdi>,
  });
  const emissions = [
    column(messages.factor, (row) => exact(row.factor, row.factorUnit), 'end'),
    column(messages.emissions, (row) => formatValue(row.co2e, 'tCO2e'), 'end'),
  ];
  const origin = [
    column(messages.file, (row) => [row.fileName, row.sheet].filter(Boolean).join(' · ')),
    column(messages.row, (row) => String(row.row), 'end'),
    column(messages.uploadedBy, (row) => row.uploadedBy),
  ];
  return [
    column(messages.date, when),
    column(messages.value, (row) => exact(row.value, row.unit), 'end'),
    ...(rows.some(({ share }) => share !== undefined)
      ? [column(messages.inDates, (row) => formatValue((row.share ?? 1) * 100, '%'), 'end')]
      : []),
    column(messages.indicator, (row) => row.indicator),
    ...(rows.some(({ fileName }) => fileName) ? origin : []),
    ...(rows.some(({ factor, kwh }) => factor !== null && kwh === undefined) ? emissions : []),
    ...(rows.some(({ kwh }) => kwh !== undefined)
      ? [
          column(
            messages.energy,
            ({ kwh }) => (kwh === undefined ? '' : formatValue(kwh, 'kWh')),
            'end',
          ),
        ]
      : []),
    ...labels.map((title, at) => column(title, (row) => row.labels[at])),
  ];
}

export interface RowPage {
  labels: string[];
  items: SourceRow[];
  total: number;
}

interface SourceRowTableProps {
  call: UseQueryResult<RowPage>;
  paging: Paging;
  onPaging: (paging: Paging) => void;
}

export function SourceRowTable({ call, paging, onPaging }: SourceRowTableProps): ReactNode {
  return (
    <div className="card source-rows">
      <Loaded call={call}>
        {({ labels, items, total }) =>
          total === 0 ? (
            <Empty icon={<Th size={20} />} title={messages.noMatches} />
          ) : (
            <>
              <DataTable
                label={messages.sourceRows}
                columns={columnsFor(labels, items)}
                rows={items}
              />
              <Pager {...paging} total={total} onChange={onPaging} />
            </>
          )
        }
      </Loaded>
    </div>
  );
}
