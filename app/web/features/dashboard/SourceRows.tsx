import { Th } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatDate, formatRange, formatValue, unitLabel, type Query } from 'tessera-esg/registry';
import { queryApi, type SourceRow } from '../../../contract/query';
import { DataTable, type Column } from '../../ui/DataTable';
import { Modal } from '../../ui/Modal';
import { FIRST_PAGE, Pager } from '../../ui/Pager';
import { Empty, Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import { useResults } from './use-results';

export interface Drill {
  /** The figure that was chosen, in words. */
  subject: string;
  query: Query;
}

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
  return [
    column(messages.date, when),
    column(messages.value, (row) => exact(row.value, row.unit), 'end'),
    ...(rows.some(({ share }) => share !== undefined)
      ? [column(messages.inDates, (row) => formatValue((row.share ?? 1) * 100, '%'), 'end')]
      : []),
    column(messages.indicator, (row) => row.indicator),
    column(messages.file, (row) => [row.fileName, row.sheet].filter(Boolean).join(' · ')),
    column(messages.row, (row) => String(row.row), 'end'),
    column(messages.uploadedBy, (row) => row.uploadedBy),
    ...(rows.some(({ factor, kwh }) => factor !== null && kwh === undefined) ? emissions : []),
    ...(rows.some(({ kwh }) => kwh !== undefined)
      ? [column(messages.energy, (row) => formatValue(row.kwh ?? null, 'kWh'), 'end')]
      : []),
    ...labels.map((title, at) => column(title, (row) => row.labels[at])),
  ];
}

/** The records behind a figure, each with the file and row that it came from. */
export function SourceRows({
  subject,
  query,
  onClose,
}: Drill & { onClose: () => void }): ReactNode {
  const [paging, setPaging] = useState(FIRST_PAGE);
  const call = useCall(
    queryApi.sourceRows,
    { body: { query, ...paging } },
    { placeholderData: keepPreviousData },
  );
  const [figure, other] = useResults({ main: query }).data?.main.measures ?? [];
  const sum =
    figure && !other && figure.total !== null && `${formatValue(figure.total, figure.unit)} · `;
  return (
    <Modal title={messages.sourceRows} width={1180} onClose={onClose}>
      <p className="muted source-subject">
        <bdi>{subject}</bdi>
        {call.data && (
          <bdi>
            {sum}
            {messages.rowCount(call.data.total)}
          </bdi>
        )}
      </p>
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
                <Pager {...paging} total={total} onChange={setPaging} />
              </>
            )
          }
        </Loaded>
      </div>
    </Modal>
  );
}
