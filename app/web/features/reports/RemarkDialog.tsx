import type { Intent } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { remark } from '../../../contract/report-content';
import { Field } from '../../ui/Form';
import { FormDialog } from '../drafts';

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
  const { control, handleSubmit, formState } = useForm({
    resolver: yupResolver(object({ text: text.label(label) })),
    defaultValues: { text: initial },
  });
  return (
    <FormDialog
      title={title}
      action={action}
      intent={intent}
      width={520}
      isDirty={formState.isDirty}
      saving={sending}
      onSubmit={handleSubmit((values) => props.onSubmit(values.text))}
      onClose={onClose}
    >
      {props.children}
      <Field control={control} name="text" label={label} rows={4} autoFocus />
    </FormDialog>
  );
}
