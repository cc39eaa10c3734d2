import { Button, Checkbox } from '@blueprintjs/core';
import { Plus, Trash } from '@blueprintjs/icons';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useController, useFieldArray, useForm } from 'react-hook-form';
import { shiftDays, todayIn } from 'tessera-esg/registry';
import { array, object, string, type InferType } from 'yup';
import { surveysApi } from '../../../../contract/survey-api';
import { DAYS_OPEN, MOST_OPTIONS, pollFields, pollOption } from '../../../../contract/surveys';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useSave } from '../../../ui/use-save';
import { useUser } from '../../../ui/user';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';
import { PLACES, usePlaceChoices } from './places';

const draft = pollFields.pick(['poll', 'lastDay', 'mail']).shape({
  options: array(object({ name: pollOption })).required(),
  department: string(),
  location: string(),
});
type Draft = InferType<typeof draft>;

interface NewPollDialogProps {
  minimum: number;
  onAdded: () => void;
  onClose: () => void;
}

export function NewPollDialog({ minimum, onAdded, onClose }: NewPollDialogProps): ReactNode {
  const { api } = useServices();
  const { timeZone } = useUser().organisation;
  const choicesOf = usePlaceChoices();
  const form = useForm<Draft>({
    resolver: yupResolver(draft),
    defaultValues: {
      ...{ poll: '', department: '', location: '', mail: false },
      options: [{ name: '' }, { name: '' }],
      lastDay: shiftDays(todayIn(timeZone, new Date()), DAYS_OPEN.Weekly),
    },
  });
  const { control } = form;
  const { fields, append, remove } = useFieldArray({ control, name: 'options' });
  const { field: mail } = useController({ control, name: 'mail' });
  function save({ options, department, location, ...rest }: Draft): Promise<void> {
    const body = {
      ...rest,
      options: options.map(({ name }) => name),
      departmentId: Number(department) || null,
      locationId: Number(location) || null,
    };
    return api(surveysApi.addPoll, { body }).then(onAdded);
  }
  const saving = useSave({ save, success: messages.pollOpened, onSaved: onClose });
  return (
    <FormDialog
      {...{ saving, onClose }}
      title={messages.newPoll}
      action={messages.openPoll}
      isDirty={form.formState.isDirty}
      onSubmit={form.handleSubmit((values) => saving.mutate(values))}
    >
      <Field control={control} name="poll" label={messages.question} autoComplete="off" autoFocus />
      {fields.map(({ id }, at) => (
        <div key={id} className="survey-entry">
          <Field
            control={control}
            name={`options.${at}.name`}
            label={messages.option(at + 1)}
            autoComplete="off"
          />
          {fields.length > 2 && (
            <Button
              variant="minimal"
              icon={<Trash />}
              aria-label={messages.of(messages.remove, messages.option(at + 1))}
              onClick={() => remove(at)}
            />
          )}
        </div>
      ))}
      {fields.length < MOST_OPTIONS && (
        <div>
          <Button icon={<Plus />} text={messages.addOption} onClick={() => append({ name: '' })} />
        </div>
      )}
      <div className="field-pair">
        {PLACES.map((place) => (
          <Field
            key={place}
            control={control}
            name={place}
            label={messages[place]}
            choices={choicesOf(place)}
          />
        ))}
      </div>
      <Field
        control={control}
        name="lastDay"
        type="date"
        label={messages.lastDay}
        help={messages.needsVotes(minimum)}
      />
      <Checkbox label={messages.alsoMail} checked={mail.value} onChange={mail.onChange} />
    </FormDialog>
  );
}
