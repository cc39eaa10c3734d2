import { Form } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { answersApi } from '../../../../contract/survey-api';
import { formatDayOf } from '../../../ui/moments';
import { Page } from '../../../ui/Page';
import { FIRST_PAGE, Pager } from '../../../ui/Pager';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { PollBars } from '../PollBars';
import { PromptList } from './SurveyPrompts';

function ClosedPolls(): ReactNode {
  const { timeZone } = useUser().organisation;
  const [paging, setPaging] = useState(FIRST_PAGE);
  const settings = { placeholderData: keepPreviousData, staleTime: 0 };
  const call = useCall(answersApi.results, { query: { ...paging } }, settings);
  return (
    <Loaded call={call}>
      {({ data, total }) =>
        total > 0 && (
          <section className="stack">
            <div className="section-head">
              <h2>{messages.results}</h2>
            </div>
            <div className="poll-cards">
              {data.map((poll) => (
                <article key={poll.id} className="card survey-card stack">
                  <div>
                    <h3>
                      <bdi>{poll.poll}</bdi>
                    </h3>
                    <p className="muted">
                      {messages.closedOn(formatDayOf(poll.closesAt, timeZone))}
                    </p>
                  </div>
                  <PollBars poll={poll} />
                </article>
              ))}
            </div>
            {total > FIRST_PAGE.pageSize && (
              <Pager {...paging} total={total} onChange={setPaging} />
            )}
          </section>
        )
      }
    </Loaded>
  );
}

export function HubSurveysPage(): ReactNode {
  const call = useCall(answersApi.open, {}, { staleTime: 0 });
  return (
    <Page title={messages.hubTitle} trail={[]} description={messages.hubHelp}>
      <Loaded call={call}>
        {({ data }) => (
          <>
            {data.length > 0 ? (
              <PromptList prompts={data} />
            ) : (
              <div className="card">
                <Empty
                  icon={<Form size={20} />}
                  title={messages.nothingOpen}
                  description={messages.nothingOpenHelp}
                />
              </div>
            )}
            <ClosedPolls />
          </>
        )}
      </Loaded>
    </Page>
  );
}
