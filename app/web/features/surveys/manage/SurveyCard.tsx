import { Button, Switch } from '@blueprintjs/core';
import { Edit, Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { surveysApi } from '../../../../contract/survey-api';
import { type Survey, type SurveySchedule } from '../../../../contract/surveys';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { DeleteButton } from '../../../ui/DeleteButton';
import { formatMoment } from '../../../ui/moments';
import { useServices } from '../../../ui/services';
import { useAction } from '../../../ui/use-action';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { CloseButton } from './CloseButton';
import { QuestionsDialog } from './QuestionsDialog';
import { RoundProgress } from './RoundStatus';
import { ScheduleDialog } from './ScheduleDialog';

function ScheduleRow({
  survey,
  schedule,
}: {
  survey: Survey;
  schedule: SurveySchedule;
}): ReactNode {
  const { api } = useServices();
  const { timeZone } = useUser().organisation;
  const [isEditing, setIsEditing] = useState(false);
  const { id, enabled, nextAt, notificationTitle } = schedule;
  const [params, when] = [{ id }, messages.timing(schedule)];
  const toggle = useAction(
    () => api(surveysApi.reschedule, { params, body: { ...schedule, enabled: !enabled } }),
    messages.scheduleSaved,
  );
  return (
    <li>
      <Switch
        checked={enabled}
        aria-label={messages.of(messages.enabled, when)}
        onChange={toggle.run}
      />
      <div>
        <strong>{when}</strong>
        <p className="muted">
          <bdi>{nextAt ? messages.next(formatMoment(nextAt, timeZone)) : messages.disabled}</bdi>
          {' · '}
          <bdi>{notificationTitle}</bdi>
        </p>
      </div>
      <Button
        variant="minimal"
        icon={<Edit />}
        aria-label={messages.of(messages.editSchedule, when)}
        onClick={() => setIsEditing(true)}
      />
      <DeleteButton
        label={messages.of(messages.deleteSchedule, when)}
        action={messages.deleteSchedule}
        question={messages.deleteScheduleQuestion(when)}
        success={messages.scheduleDeleted}
        remove={() => api(surveysApi.unschedule, { params })}
      />
      {isEditing && (
        <ScheduleDialog {...{ survey, schedule }} onClose={() => setIsEditing(false)} />
      )}
    </li>
  );
}

export function SurveyCard({
  survey,
  employees,
}: {
  survey: Survey;
  employees: number;
}): ReactNode {
  const { api } = useServices();
  const [dialog, setDialog] = useState<'questions' | 'schedule'>();
  const { id, kind, name, schedules, open } = survey;
  const close = (): void => setDialog(undefined);
  return (
    <section className="card survey-standard" aria-label={name}>
      <div className="stack survey-card">
        <div>
          <h2>{name}</h2>
          <p className="muted">{messages.about[kind]}</p>
        </div>
        {open && <RoundProgress round={open} />}
        <div className="row">
          <Button text={messages.questions} onClick={() => setDialog('questions')} />
          {open ? (
            <CloseButton round={open} />
          ) : (
            <ConfirmedButton
              action={messages.sendNow}
              question={messages.sendQuestion(name, employees)}
              success={messages.sent}
              work={() => api(surveysApi.sendNow, { params: { id } })}
            />
          )}
        </div>
      </div>
      <div className="survey-card survey-schedules">
        <div className="row">
          <h3 className="eyebrow">{messages.schedules}</h3>
          <Button
            variant="minimal"
            icon={<Plus />}
            text={messages.addSchedule}
            onClick={() => setDialog('schedule')}
          />
        </div>
        {schedules.length === 0 ? (
          <p className="muted">{messages.noSchedules}</p>
        ) : (
          <ul className="survey-rows">
            {schedules.map((schedule) => (
              <ScheduleRow key={schedule.id} {...{ survey, schedule }} />
            ))}
          </ul>
        )}
      </div>
      {dialog === 'questions' && <QuestionsDialog survey={survey} onClose={close} />}
      {dialog === 'schedule' && <ScheduleDialog survey={survey} onClose={close} />}
    </section>
  );
}
