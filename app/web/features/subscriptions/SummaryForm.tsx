import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import {
  schedule,
  subscriptionWords as words,
  type Schedule,
} from '../../../contract/subscriptions';
import { Field, Form } from '../../ui/Form';
import { useUser } from '../../ui/user';
import { useDraft, useSave, type EditorProps } from './editing';
import { messages } from './messages';
import { RecipientsField } from './RecipientsField';
import { FormButtons, ShowingFields } from './SharedFields';

const USUAL: Schedule = { every: 'week', weekday: 1, monthDay: 1, time: '08:00' };
const FREQUENCIES = Object.entries(messages.frequencies).map(([value, label]) => ({
  value,
  label,
}));
const WEEKDAYS = words.weekdays.map((label, at) => ({ value: at + 1, label }));
const MONTH_DAYS = Array.from({ length: 31 }, (_, at) => ({
  value: at + 1,
  label: messages.monthDay(at + 1),
}));

export function SummaryForm(props: EditorProps): ReactNode {
  const { viewId, stored, onDone } = props;
  const { timeZone } = useUser().organisation;
  const [draft, change] = useDraft(stored);
  const save = useSave(props, draft);
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(schedule),
    defaultValues: stored?.schedule ?? USUAL,
  });
  const [every, monthDay = 1] = useWatch({ control, name: ['every', 'monthDay'] });
  return (
    <Form error={save.error} onSubmit={handleSubmit((chosen) => save.mutate({ schedule: chosen }))}>
      <div className="subscription-fields">
        <Field control={control} name="every" label={messages.every} choices={FREQUENCIES} />
        {every === 'week' && (
          <Field control={control} name="weekday" label={messages.day} choices={WEEKDAYS} />
        )}
        {every === 'month' && (
          <Field
            control={control}
            name="monthDay"
            label={messages.day}
            choices={MONTH_DAYS}
            help={monthDay > 28 && monthDay < 31 ? messages.shortMonths : undefined}
          />
        )}
        <Field
          control={control}
          name="time"
          type="time"
          label={messages.time}
          help={messages.timeZone(timeZone)}
        />
      </div>
      <ShowingFields draft={draft} onChange={change} />
      <RecipientsField
        viewId={viewId}
        people={draft.people}
        onChange={(people) => change({ people })}
      />
      <FormButtons busy={save.isPending} onCancel={onDone} />
    </Form>
  );
}
