import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { formatValue, type Query } from 'tessera-esg/registry';
import { queryApi } from '../../../contract/query';
import { Modal } from '../../ui/Modal';
import { FIRST_PAGE } from '../../ui/Pager';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import { SourceRowTable } from './SourceRowTable';
import { useResults } from './use-results';

export interface Drill {
  /** The figure that was chosen, in words. */
  subject: string;
  query: Query;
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
      <SourceRowTable call={call} paging={paging} onPaging={setPaging} />
    </Modal>
  );
}
