import { History } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import { surveysApi } from '../../../../contract/survey-api';
import { type SurveyRound } from '../../../../contract/surveys';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { messages } from '../messages';
import { RoundStatus, Turnout } from './RoundStatus';

const COLUMNS: Column<SurveyRound>[] = [
  { title: messages.survey, sort: 'name', cell: ({ name }) => name },
  { title: messages.date, sort: 'date', cell: ({ date }) => <bdi>{formatDate(date)}</bdi> },
  { title: messages.status, minor: true, cell: ({ status }) => <RoundStatus status={status} /> },
  {
    title: messages.answers,
    sort: 'responses',
    align: 'end',
    cell: (round) => <Turnout round={round} />,
  },
  { title: messages.score, align: 'end', cell: ({ score }) => score?.toFixed(1) ?? '–' },
];

export function RoundList(): ReactNode {
  return (
    <ServerList
      isLive
      label={messages.tabs.rounds}
      endpoint={surveysApi.rounds}
      read={({ data, total }) => ({ items: data, total })}
      columns={COLUMNS}
      rowKey={({ id }) => id}
      empty={
        <Empty
          icon={<History size={20} />}
          title={messages.noRounds}
          description={messages.noRoundsHelp}
        />
      }
    />
  );
}
