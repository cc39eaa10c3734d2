import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { isClash, SaveError } from '../../../ui/SaveError';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { DiscardDialog } from '../../drafts';
import { messages } from '../messages';

interface EditDialogProps<Values extends FieldValues> {
  title: string;
  width: number;
  form: UseFormReturn<Values>;
  /** The latest. It is sent only once the user has been told of a clash. */
  revision?: number;
  save: (values: Values, revision: number) => Promise<unknown>;
  action?: string;
  success: string;
  onClose: () => void;
  children: ReactNode;
}

export function EditDialog<Values extends FieldValues>(props: EditDialogProps<Values>): ReactNode {
  const { title, width, form, revision = 0, action = messages.save, onClose, children } = props;
  const { notices } = useServices();
  const refresh = useRefresh();
  const { isDirty } = useFormState({ control: form.control });
  const [openedAt, setOpenedAt] = useState<number | undefined>(revision);
  const [isLeaving, setIsLeaving] = useState(false);
  const save = useMutation({
    mutationFn: (values: Values) => props.save(values, openedAt ?? revision),
    onSuccess() {
      notices.success(props.success);
      onClose();
    },
    onError: (error) => isClash(error) && setOpenedAt(undefined),
    onSettled: () => refresh(),
  });
  const leave = (): void => (isDirty ? setIsLeaving(true) : onClose());
  return (
    <Modal title={title} width={width} onClose={leave}>
      <Form onSubmit={form.handleSubmit((values) => save.mutate(values))}>
        {children}
        <SaveError error={save.error} />
        <div className="row actions">
          <Button text={messages.cancel} onClick={leave} />
          <Button type="submit" intent="primary" text={action} loading={save.isPending} />
        </div>
      </Form>
      {isLeaving && <DiscardDialog onConfirm={onClose} onCancel={() => setIsLeaving(false)} />}
    </Modal>
  );
}
