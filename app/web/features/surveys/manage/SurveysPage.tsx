import { Button, SegmentedControl } from '@blueprintjs/core';
import { Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { surveysApi } from '../../../../contract/surveys';
import { Page } from '../../../ui/Page';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { messages } from '../messages';
import { AnonymityForm } from './AnonymityForm';
import { NewPollDialog } from './NewPollDialog';
import { PollList } from './PollList';
import { RoundList } from './RoundList';
import { SurveyCard } from './SurveyCard';

const TABS = ['surveys', 'polls', 'rounds'] as const;
/** Answers come in, and schedules send, while the page is open. */
const REFRESH_MS = 15_000;

export function SurveysPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [isAdding, setIsAdding] = useState(false);
  const call = useCall(surveysApi.standard, {}, { staleTime: 0, refetchInterval: REFRESH_MS });
  const tab = TABS.find((name) => name === search.get('tab')) ?? 'surveys';
  const show = (name: string): void => setSearch({ tab: name }, { replace: true });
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
            <div>
              <SegmentedControl
                inline
                aria-label={messages.title}
                options={TABS.map((value) => ({ value, label: messages.tabs[value] }))}
                value={tab}
                onValueChange={show}
              />
            </div>
            {tab === 'surveys' && (
              <>
                {data.map((survey) => (
                  <SurveyCard key={survey.id} survey={survey} employees={employees} />
                ))}
                <AnonymityForm key={anonymity.revision} anonymity={anonymity} />
              </>
            )}
            {tab === 'polls' && <PollList />}
            {tab === 'rounds' && <RoundList />}
            {isAdding && (
              <NewPollDialog
                minimum={anonymity.minimum}
                onAdded={() => show('polls')}
                onClose={() => setIsAdding(false)}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
