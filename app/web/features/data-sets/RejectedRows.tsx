import { AnchorButton } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { NO_VALUE } from 'tessera-esg/registry';
import { urlOf } from '../../../contract/client';
import type { Reading } from '../../../contract/data-set-preview';
import { dataSetMessages, dataSetsApi } from '../../../contract/data-sets';
import { DataTable } from '../../ui/DataTable';
import { messages } from './messages';
import { Section } from './Section';

export function RejectedRows({ id, reading }: { id: number; reading: Reading }): ReactNode {
  const { rejected, rejectedRows } = reading;
  if (rejected === 0) return null;
  const more =
    rejected > rejectedRows.length ? messages.firstOf(rejectedRows.length, rejected) : '';
  return (
    <Section
      title={messages.rejectedRows}
      help={`${dataSetMessages.invalidRecords}. ${more}`}
      tone="bad"
      action={
        <AnchorButton
          role="link"
          icon={<Download />}
          text={messages.downloadRejected}
          href={urlOf(dataSetsApi.downloadRejected, { params: { id } })}
          download
        />
      }
    >
      <DataTable
        label={messages.reason}
        rows={rejectedRows.flatMap(({ row, problems }) =>
          problems.map((each) => ({ row, ...each })),
        )}
        columns={[
          { title: messages.row, cell: ({ row }) => row },
          {
            title: messages.column,
            minor: true,
            cell: ({ column }) => <bdi>{column || NO_VALUE}</bdi>,
          },
          { title: messages.reason, cell: ({ reason }) => <bdi>{reason}</bdi> },
        ]}
      />
    </Section>
  );
}
