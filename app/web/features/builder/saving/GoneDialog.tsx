import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { FormEvent, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { viewsApi } from '../../../../contract/views';
import { Form } from '../../../ui/Form';
import { Modal } from '../../../ui/Modal';
import { paths } from '../../../ui/paths';
import { useServices } from '../../../ui/services';
import { fromDraft } from '../draft';
import { messages } from '../messages';
import { useBuilderStore } from '../store';

interface GoneDialogProps {
  onSaved: () => void;
  onClose: () => void;
}

/** The view was deleted during the edits, which can still be saved as a new one. */
export function GoneDialog({ onSaved, onClose }: GoneDialogProps): ReactNode {
  const { api, notices } = useServices();
  const store = useBuilderStore();
  const navigate = useNavigate();
  const create = useMutation({
    mutationFn: () => api(viewsApi.create, { body: fromDraft(store.getState().draft) }),
    onSuccess({ perspective }) {
      notices.success(messages.saved);
      onSaved();
      void navigate(paths.view(perspective), { replace: true });
    },
  });
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    create.mutate();
  };
  return (
    <Modal title={messages.goneTitle} onClose={onClose}>
      <Form onSubmit={submit} error={create.error}>
        <p>{messages.goneQuestion}</p>
        <div className="row actions">
          <Button text={messages.cancel} onClick={onClose} />
          <Button
            type="submit"
            intent="primary"
            text={messages.saveAsNew}
            loading={create.isPending}
            autoFocus
          />
        </div>
      </Form>
    </Modal>
  );
}
