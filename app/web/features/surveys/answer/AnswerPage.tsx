import { Time } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { answersApi } from '../../../../contract/survey-api';
import { LinkButton } from '../../../ui/LinkButton';
import { formatMoment } from '../../../ui/moments';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { AnswerForm } from './AnswerForm';

export function AnswerPage(): ReactNode {
  const { api } = useServices();
  const { timeZone } = useUser().organisation;
  const id = Number(useParams().roundId);
  const call = useCall(answersApi.open, {}, { staleTime: 0 });
  const prompt = call.data?.data.find((one) => one.id === id);
  const onward = <LinkButton to={paths.hubSurveys} text={messages.allSurveys} />;
  return (
    <Page
      title={prompt?.name ?? messages.survey}
      trail={[{ label: messages.hubTitle, to: paths.hubSurveys }]}
      description={prompt && messages.closes(formatMoment(prompt.closesAt, timeZone))}
    >
      <Loaded call={call}>
        {() =>
          prompt ? (
            <AnswerForm
              key={id}
              {...{ prompt, timeZone, onward }}
              send={(body) => api(answersApi.answer, { params: { id }, body })}
            />
          ) : (
            <div className="card">
              <Empty
                icon={<Time size={20} />}
                title={messages.notOpen}
                description={messages.notOpenHelp}
              >
                {onward}
              </Empty>
            </div>
          )
        }
      </Loaded>
    </Page>
  );
}
