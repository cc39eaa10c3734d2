import { HTMLSelect } from '@blueprintjs/core';
import { HorizontalBarChart } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { formatDate } from 'tessera-esg/registry';
import { surveysApi } from '../../../../contract/survey-api';
import { type Poll } from '../../../../contract/surveys';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { messages } from '../messages';
import { audienceOf, PLACES, usePlaceChoices } from './places';
import { PollDialog } from './PollDialog';
import { RoundStatus, Turnout } from './RoundStatus';

const COLUMNS: Column<Poll>[] = [
  {
    title: messages.poll,
    sort: 'poll',
    cell: ({ id, poll }) => (
      <Link to={`?tab=polls&poll=${id}`} replace className="poll-link">
        <bdi>{poll}</bdi>
      </Link>
    ),
  },
  { title: messages.audience, minor: true, cell: (poll) => <bdi>{audienceOf(poll)}</bdi> },
  {
    title: messages.date,
    sort: 'date',
    minor: true,
    cell: ({ date }) => <bdi>{formatDate(date)}</bdi>,
  },
  { title: messages.status, cell: ({ status }) => <RoundStatus status={status} /> },
  {
    title: messages.votes,
    sort: 'responses',
    align: 'end',
    cell: (poll) => <Turnout round={poll} />,
  },
];

export function PollList(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [filter, setFilter] = useState<Record<string, string | undefined>>({});
  const choicesOf = usePlaceChoices();
  const shown = Number(search.get('poll'));
  return (
    <>
      <ServerList
        isLive
        label={messages.tabs.polls}
        endpoint={surveysApi.polls}
        read={({ data, total }) => ({ items: data, total })}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        filter={filter}
        controls={PLACES.map((place) => (
          <HTMLSelect
            key={place}
            aria-label={messages[place]}
            options={choicesOf(place)}
            value={filter[`${place}Id`] ?? ''}
            onChange={({ target }) =>
              setFilter({ ...filter, [`${place}Id`]: target.value || undefined })
            }
          />
        ))}
        empty={
          <Empty
            icon={<HorizontalBarChart size={20} />}
            title={messages.noPolls}
            description={messages.noPollsHelp}
          />
        }
      />
      {shown > 0 && (
        <PollDialog id={shown} onClose={() => setSearch({ tab: 'polls' }, { replace: true })} />
      )}
    </>
  );
}
