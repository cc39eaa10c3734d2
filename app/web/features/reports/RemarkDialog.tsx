import { Button, type Intent } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { remark } from '../../../contract/report-content';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { messages } from './messages';

interface RemarkDialogProps {
  title: string;
  label: string;
  action: string;
  intent?: Intent;
  initial?: string;
  isOptional?: boolean;
  sending?: { isPending: boolean; error: Error | null };
  onSubmit: (text: string) => void;
  onClose: () => void;
  /** Above the box. */
  children: ReactNode;
}

/** Asks for a comment or a reason before going ahead. */
export function RemarkDialog(props: RemarkDialogProps): ReactNode {
  const { title, label, action, intent = 'primary', initial = '', sending, onClose } = props;
  const text = (props.isOptional ? remark.notRequired() : remark).nonNullable().defined();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(object({ text: text.label(label) })),
    defaultValues: { text: initial },
  });
  return (
    <Modal title={title} width={520} onClose={onClose}>
      <Form onSubmit={handleSubmit((values) => props.onSubmit(values.text))} error={sending?.error}>
        {props.children}
        <Field control={control} name="text" label={label} rows={4} autoFocus />
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} />
          <Button type="submit" intent={intent} text={action} loading={sending?.isPending} />
        </div>
      </Form>
    </Modal>
  );
}
