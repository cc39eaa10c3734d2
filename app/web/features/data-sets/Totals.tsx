import { useState, type ReactNode } from 'react';
import { formatNumber, formatRange, NO_VALUE } from 'tessera-esg/registry';
import type { Reading } from '../../../contract/data-set-preview';
import type { DataSetStatus } from '../../../contract/data-sets';
import { DataTable, type Column } from '../../ui/DataTable';
import { figureOf } from './figure';
import { meaningColumns } from './meaning-columns';
import { MeaningDialog } from './MeaningDialog';
import { messages } from './messages';
import { Section } from './Section';
import { useEdit } from './use-steps';

type Indicator = DataSetStatus['indicators'][number];

export function Counts({ reading }: { reading: Reading }): ReactNode {
  const { accepted, rejected, records, from, to } = reading;
  const counts = [
    [messages.covers, from && to ? formatRange([from, to]) : NO_VALUE],
    [messages.accepted, formatNumber(accepted)],
    [messages.rejected, formatNumber(rejected)],
    [messages.records, formatNumber(records)],
  ];
  return (
    <dl className="upload-counts">
      {counts.map(([title, figure]) => (
        <div key={title} className="card" data-bad={title === messages.rejected && rejected > 0}>
          <dt className="muted">{title}</dt>
          <dd>
            <bdi>{figure}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** Each indicator's figure and meaning. Until the file is confirmed, the meaning can be changed. */
export function Totals({
  status,
  reading,
}: {
  status: DataSetStatus;
  reading: Reading;
}): ReactNode {
  const [editing, setEditing] = useState<Indicator>();
  const edit = useEdit(status);
  const editable = status.processState === 'pending_confirmation';
  const totalsOf = ({ name }: Indicator): Reading['totals'] =>
    reading.totals.filter(({ indicator }) => indicator === name);
  const close = (): void => {
    setEditing(undefined);
    edit.reset();
  };

  const columns: Column<Indicator>[] = [
    {
      title: messages.indicator,
      cell: ({ name, known }) => (
        <>
          <bdi className="cell-name">{name}</bdi>
          {known && editable && <small className="muted cell-note">{messages.known}</small>}
        </>
      ),
    },
    {
      title: messages.figure,
      align: 'end',
      cell: (row) =>
        totalsOf(row).map((total) => (
          <div key={total.unit} className="cell-figure">
            <bdi dir="ltr">{figureOf(total, row)}</bdi>
          </div>
        )),
    },
    {
      title: messages.records,
      align: 'end',
      minor: true,
      cell: (row) => formatNumber(totalsOf(row).reduce((sum, { rows }) => sum + rows, 0)),
    },
    ...meaningColumns<Indicator>(editable ? setEditing : undefined),
  ];
  return (
    <Section title={messages.totals} help={editable ? messages.totalsHelp : undefined}>
      <DataTable label={messages.indicators} columns={columns} rows={status.indicators} />
      {editing && (
        <MeaningDialog
          meaning={editing}
          pending={status.indicators}
          saving={edit}
          onSave={(meaning) => edit.mutate({ meanings: [meaning] }, { onSuccess: close })}
          onClose={close}
        />
      )}
    </Section>
  );
}
