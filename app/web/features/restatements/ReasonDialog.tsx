import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { useStore } from 'zustand';
import { accountMessages, requiredText } from '../../../contract/accounts';
import { LONGEST_REASON } from '../../../contract/restatements';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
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
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(form),
    defaultValues: { reason: '' },
  });
  const giveUp = (): void => answer(undefined);
  return (
    <Modal title={messages.title} onClose={giveUp}>
      <Form onSubmit={handleSubmit(({ reason }) => answer(reason))}>
        <p>{question}</p>
        <Field
          control={control}
          name="reason"
          label={messages.reason}
          help={messages.help}
          autoFocus
        />
        <div className="row actions">
          <Button text={messages.cancel} onClick={giveUp} />
          <Button type="submit" intent="primary" text={messages.goOn} />
        </div>
      </Form>
    </Modal>
  );
}
