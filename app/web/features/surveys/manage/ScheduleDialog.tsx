import { Switch } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useEffect, type ReactNode } from 'react';
import { useController, useForm, useWatch } from 'react-hook-form';
import { surveysApi } from '../../../../contract/survey-api';
import {
  FREQUENCIES,
  scheduleFields,
  USUAL_FREQUENCY,
  USUAL_TIME,
  WEEKDAYS,
  type ScheduleFields,
  type Survey,
  type SurveySchedule,
} from '../../../../contract/surveys';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useSave } from '../../../ui/use-save';
import { useUser } from '../../../ui/user';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';

const FIRST_VALUES = { Daily: USUAL_TIME, Weekly: 'Monday', Monthly: '', Quarterly: '' };

const asChoices = (values: readonly string[]): { value: string }[] =>
  values.map((value) => ({ value }));

interface ScheduleDialogProps {
  survey: Survey;
  schedule?: SurveySchedule;
  onClose: () => void;
}

export function ScheduleDialog({ survey, schedule, onClose }: ScheduleDialogProps): ReactNode {
  const { api } = useServices();
  const { timeZone } = useUser().organisation;
  const usual = USUAL_FREQUENCY[survey.kind];
  const blank = { type: usual, value: FIRST_VALUES[usual], notificationTitle: survey.name };
  const form = useForm<ScheduleFields>({
    resolver: yupResolver(scheduleFields),
    defaultValues: scheduleFields.cast(schedule ?? blank, { stripUnknown: true }),
  });
  const { control, subscribe, setValue } = form;
  const type = useWatch({ control, name: 'type' });
  const { field: enabled } = useController({ control, name: 'enabled' });
  useEffect(
    () =>
      subscribe({
        name: 'type',
        formState: { values: true },
        callback: ({ name, values }) =>
          name === 'type' && setValue('value', FIRST_VALUES[values.type]),
      }),
    [subscribe, setValue],
  );
  const save = (body: ScheduleFields, revision = 0): Promise<unknown> =>
    schedule
      ? api(surveysApi.reschedule, { params: { id: schedule.id }, body: { ...body, revision } })
      : api(surveysApi.schedule, { body: { ...body, questionnaireId: survey.id } });
  const saving = useSave({
    save,
    revision: schedule?.revision,
    success: messages.scheduleSaved,
    onSaved: onClose,
  });
  return (
    <FormDialog
      {...{ saving, onClose }}
      title={schedule ? messages.editSchedule : messages.addSchedule}
      width={520}
      isDirty={form.formState.isDirty}
      onSubmit={form.handleSubmit((values) => saving.mutate(values))}
    >
      <div className="field-pair">
        <Field
          control={control}
          name="type"
          label={messages.frequency}
          choices={asChoices(FREQUENCIES)}
        />
        {type === 'Daily' && (
          <Field control={control} name="value" label={messages.timeOfDay} type="time" />
        )}
        {type === 'Weekly' && (
          <Field
            control={control}
            name="value"
            label={messages.dayOfWeek}
            choices={asChoices(WEEKDAYS)}
          />
        )}
      </div>
      <p className="muted">{messages.timingHelp(type, timeZone)}</p>
      <Field control={control} name="notificationTitle" label={messages.notificationTitle} />
      <Field control={control} name="notificationBody" label={messages.notificationBody} rows={3} />
      <Switch label={messages.enabled} checked={enabled.value} onChange={enabled.onChange} />
    </FormDialog>
  );
}
