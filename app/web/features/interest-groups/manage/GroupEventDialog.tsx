import { yupResolver } from '@hookform/resolvers/yup';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { string } from 'yup';
import {
  groupEventFields,
  groupsApi,
  type GroupEvent,
  type GroupEventFields,
} from '../../../../contract/interest-groups';
import { DeleteButton } from '../../../ui/DeleteButton';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useSave } from '../../../ui/use-save';
import { FormDialog } from '../../drafts';
import { DayField, type Span } from '../../events';
import { messages } from '../messages';

const words = messages.events;

const joined = (day: string, time: string): string => (day && time ? `${day}T${time}` : day);

/** The form has each day and its time apart. */
const formFields = groupEventFields
  .shape({ startTime: string().defined(), endTime: string().defined() })
  .transform((typed) => ({
    ...typed,
    startDate: joined(typed.startDate, typed.startTime),
    endDate: joined(typed.endDate, typed.endTime),
  }));

interface GroupEventDialogProps {
  groupId: number;
  span: Span;
  event?: GroupEvent;
  onClose: () => void;
}

export function GroupEventDialog({
  groupId,
  span,
  event,
  onClose,
}: GroupEventDialogProps): ReactNode {
  const { api } = useServices();
  const [{ id, name = '', description = '', colour = '#0d7463' }] = useState<Partial<GroupEvent>>(
    event ?? {},
  );
  const [[startDate = '', startTime = ''], [endDate = '', endTime = '']] = [
    span.from.split('T'),
    span.to.split('T'),
  ];
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(formFields),
    defaultValues: { name, description, colour, startDate, startTime, endDate, endTime },
  });
  const saving = useSave({
    revision: event?.revision,
    save: (body: GroupEventFields, revision) =>
      id
        ? api(groupsApi.updateEvent, { params: { id }, body: { ...body, revision } })
        : api(groupsApi.addEvent, { params: { id: groupId }, body }),
    success: words.saved,
    onSaved: onClose,
  });
  const colours = Object.entries({ [colour]: colour, ...words.colours });
  return (
    <FormDialog
      title={id ? words.edit : words.add}
      isDirty={formState.isDirty}
      saving={saving}
      onSubmit={handleSubmit((body) => saving.mutate(body))}
      onClose={onClose}
      aside={
        id && (
          <DeleteButton
            action={messages.delete}
            question={words.deleteQuestion}
            success={words.deleted}
            remove={() => api(groupsApi.removeEvent, { params: { id } })}
            onDeleted={onClose}
          />
        )
      }
    >
      <Field control={control} name="name" label={words.name} autoComplete="off" autoFocus />
      <Field control={control} name="description" label={messages.description} rows={2} />
      <div className="field-pair">
        <DayField control={control} name="startDate" label={words.start} />
        <DayField control={control} name="endDate" label={words.end} />
        <Field
          control={control}
          name="startTime"
          label={words.startTime}
          type="time"
          help={words.timeHelp}
        />
        <Field control={control} name="endTime" label={words.endTime} type="time" />
      </div>
      <Field
        control={control}
        name="colour"
        label={words.colour}
        choices={colours.map(([value, label]) => ({ value, label }))}
      />
    </FormDialog>
  );
}
