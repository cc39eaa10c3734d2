import { Button } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { surveysApi } from '../../../../contract/survey-api';
import { Page } from '../../../ui/Page';
import { PageTabs } from '../../../ui/PageTabs';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { AnonymityForm } from './AnonymityForm';
import { NewPollDialog } from './NewPollDialog';
import { PollList } from './PollList';
import { RoundList } from './RoundList';
import { SurveyCard } from './SurveyCard';

/** Answers come in, and schedules send, while the page is open. */
const REFRESH_MS = 15_000;

export function SurveysPage(): ReactNode {
  const [, setSearch] = useSearchParams();
  const [isAdding, setIsAdding] = useState(false);
  const call = useCall(surveysApi.standard, {}, { staleTime: 0, refetchInterval: REFRESH_MS });
  return (
    <Page
      title={messages.title}
      trail={[{ label: messages.studio }]}
      description={messages.help}
      actions={
        call.data && (
          <Button
            intent="primary"
            icon={<Plus />}
            text={messages.newPoll}
            onClick={() => setIsAdding(true)}
          />
        )
      }
    >
      <Loaded call={call}>
        {({ data, anonymity, employees }) => (
          <>
            <PageTabs
              label={messages.title}
              tabs={[
                {
                  name: 'surveys',
                  label: messages.tabs.surveys,
                  content: (
                    <>
                      {data.map((survey) => (
                        <SurveyCard key={survey.id} survey={survey} employees={employees} />
                      ))}
                      <AnonymityForm key={anonymity.revision} anonymity={anonymity} />
                    </>
                  ),
                },
                { name: 'polls', label: messages.tabs.polls, content: <PollList /> },
                { name: 'rounds', label: messages.tabs.rounds, content: <RoundList /> },
              ]}
            />
            {isAdding && (
              <NewPollDialog
                minimum={anonymity.minimum}
                onAdded={() => setSearch({ tab: 'polls' }, { replace: true })}
                onClose={() => setIsAdding(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
