import { HTMLSelect } from '@blueprintjs/core';
import { Inbox } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate, NO_VALUE } from 'tessera-esg/registry';
import {
  reviewLink,
  submissionMessages,
  submissionsApi,
  type ListedSubmission,
} from '../../../contract/submissions';
import type { Column } from '../../ui/DataTable';
import { formatMoment } from '../../ui/moments';
import { ServerList } from '../../ui/ServerList';
import { Empty } from '../../ui/States';
import { useUser } from '../../ui/user';
import { messages } from './messages';
import { RequestTag } from './RequestTag';

const STATES = [
  { value: '', label: messages.allStates },
  ...Object.entries(messages.states).map(([value, label]) => ({ value, label })),
];

export function SubmissionList(): ReactNode {
  const { timeZone } = useUser().organisation;
  const [state, setState] = useState('');
  const columns: Column<ListedSubmission>[] = [
    {
      title: messages.supplier,
      sort: 'supplierName',
      cell: ({ id, supplierName }) => (
        <Link to={reviewLink(id)} className="submission-link">
          <bdi>{supplierName}</bdi>
        </Link>
      ),
    },
    { title: messages.event, sort: 'event', cell: ({ event }) => <bdi>{event}</bdi> },
    {
      title: messages.deadline,
      sort: 'deadline',
      minor: true,
      cell: ({ deadline }) => <bdi>{formatDate(deadline)}</bdi>,
    },
    {
      title: messages.submittedOn,
      sort: 'submittedOn',
      minor: true,
      cell: ({ submittedOn }) => (
        <bdi>{submittedOn ? formatMoment(submittedOn, timeZone) : NO_VALUE}</bdi>
      ),
    },
    { title: messages.status, cell: (row) => <RequestTag {...row} /> },
  ];
  return (
    <ServerList
      label={submissionMessages.title}
      endpoint={submissionsApi.list}
      read={({ data, total }) => ({ items: data, total })}
      columns={columns}
      rowKey={({ id }) => id}
      filter={{ state: state || undefined }}
      controls={
        <HTMLSelect
          aria-label={messages.status}
          options={STATES}
          value={state}
          onChange={({ target }) => setState(target.value)}
        />
      }
      empty={
        <Empty
          icon={<Inbox size={20} />}
          title={submissionMessages.title}
          description={messages.noneHelp}
        />
      }
      isLive
    />
  );
}
