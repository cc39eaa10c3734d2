import type { ReactNode } from 'react';
import type { HistoryEntry } from '../../../contract/reports';
import { DataTable } from '../../ui/DataTable';
import { formatMoment } from '../../ui/moments';
import { messages } from './messages';

/** The newest first. */
export function HistoryTable(props: { entries: HistoryEntry[]; timeZone: string }): ReactNode {
  return (
    <DataTable
      label={messages.history}
      rows={props.entries.toReversed()}
      rowKey={({ id }) => id}
      columns={[
        {
          title: messages.when,
          cell: ({ date }) => <bdi>{formatMoment(date, props.timeZone)}</bdi>,
        },
        { title: messages.what, cell: ({ action }) => messages.action(action) },
        { title: messages.who, cell: ({ name }) => <bdi>{name || messages.byLink}</bdi> },
      ]}
    />
  );
}
