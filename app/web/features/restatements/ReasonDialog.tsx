import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { useStore } from 'zustand';
import { accountMessages, requiredText } from '../../../contract/accounts';
import { LONGEST_REASON } from '../../../contract/restatements';
import { Field } from '../../ui/Form';
import { FormDialog } from '../drafts';
import { messages } from './messages';
import type { ReasonStore, Waiting } from './with-reasons';

const form = object({
  reason: requiredText.max(LONGEST_REASON, accountMessages.tooLong).label(messages.reason),
});

export function ReasonDialog({ store }: { store: ReasonStore }): ReactNode {
  const first = useStore(store, ({ waiting }) => waiting[0]);
  return first && <Asking {...first} />;
}

function Asking({ question, answer }: Waiting): ReactNode {
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(form),
    defaultValues: { reason: '' },
  });
  return (
    <FormDialog
      title={messages.title}
      action={messages.goOn}
      width={460}
      isDirty={formState.isDirty}
      onSubmit={handleSubmit(({ reason }) => answer(reason))}
      onClose={() => answer(undefined)}
    >
      <p>{question}</p>
      <Field
        control={control}
        name="reason"
        label={messages.reason}
        help={messages.help}
        autoFocus
      />
    </FormDialog>
  );
}
