import { Button, HTMLSelect } from '@blueprintjs/core';
import { Truck } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { formatDate, todayIn } from 'tessera-esg/registry';
import { eventsApi, REQUEST_STATUSES, type AskedSupplier } from '../../../../contract/events';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { StateTag } from '../../../ui/StateTag';
import { Empty } from '../../../ui/States';
import { useUser } from '../../../ui/user';
import { REQUEST_TONES } from '../../submissions';
import { messages } from '../messages';
import type { Extension } from './ExtendDialog';

const words = messages.collection;
const STATUSES = [
  { value: '', label: words.allStatuses },
  ...REQUEST_STATUSES.map((value) => ({ value, label: messages.statuses[value] })),
];

interface AskedListProps {
  id: number;
  onRemind: (supplierId: number) => void;
  onExtend: (extension: Extension) => void;
}

export function AskedList({ id, onRemind, onExtend }: AskedListProps): ReactNode {
  const { organisation, today } = useUser();
  const [status, setStatus] = useState('');

  function lastActivity({ submittedOn, remindedOn }: AskedSupplier): ReactNode {
    const submitted = submittedOn && todayIn(organisation.timeZone, new Date(submittedOn));
    if (submitted && submitted >= (remindedOn ?? ''))
      return words.submittedOn(formatDate(submitted));
    return remindedOn && words.remindedOn(formatDate(remindedOn));
  }

  function actions(row: AskedSupplier): ReactNode {
    if (!row.isAttached || ['submitted', 'accepted'].includes(row.status)) return null;
    return (
      <span className="row actions">
        {row.status !== 'expired' && (
          <Button
            size="small"
            text={words.remind}
            aria-label={words.remindOne(row.name)}
            disabled={row.remindedOn === today}
            onClick={() => onRemind(row.supplierId)}
          />
        )}
        <Button
          size="small"
          text={words.extend}
          aria-label={words.extendOne(row.name)}
          onClick={() => onExtend({ deadline: row.deadline, supplier: row })}
        />
      </span>
    );
  }

  const columns: Column<AskedSupplier>[] = [
    {
      title: words.supplier,
      sort: 'name',
      cell: ({ name, email, isAttached }) => (
        <span className="event-cell">
          <bdi>{name}</bdi>
          <bdi className="muted" data-minor={isAttached || undefined}>
            {isAttached ? email : words.detached}
          </bdi>
        </span>
      ),
    },
    {
      title: words.status,
      sort: 'status',
      cell: (row) => (
        <StateTag tone={REQUEST_TONES[row.status]}>{messages.statuses[row.status]}</StateTag>
      ),
    },
    {
      title: words.deadline,
      sort: 'deadline',
      minor: true,
      cell: ({ deadline, isExtended }) => (
        <span className="event-cell">
          <bdi dir="ltr">{formatDate(deadline)}</bdi>
          {isExtended && <span className="muted">{words.extendedTag}</span>}
        </span>
      ),
    },
    { title: words.last, minor: true, cell: lastActivity },
    { title: words.actions, hideTitle: true, align: 'end', cell: actions },
  ];
  return (
    <ServerList
      isLive
      label={words.suppliers}
      endpoint={eventsApi.requests}
      params={{ id }}
      read={(page) => page}
      columns={columns}
      rowKey={(row) => row.id}
      filter={{ status: status || undefined }}
      controls={
        <HTMLSelect
          aria-label={words.status}
          options={STATUSES}
          value={status}
          onChange={({ target }) => setStatus(target.value)}
        />
      }
      empty={
        <Empty icon={<Truck size={20} />} title={words.nobody} description={words.nobodyHelp} />
      }
    />
  );
}
