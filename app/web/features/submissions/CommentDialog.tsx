import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { commentSchema, submissionsApi, type Review } from '../../../contract/submissions';
import { Field, Form } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { DiscardDialog } from '../drafts';
import { messages } from './messages';

export type WayBack = 'sendBack' | 'reopen';

interface Props {
  review: Review;
  way: WayBack;
  onClose: () => void;
}

export function CommentDialog({
  review: { id, revision, isAttached },
  way,
  onClose,
}: Props): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const words = messages[way];
  const [isLeaving, setLeaving] = useState(false);
  const form = useForm({ resolver: yupResolver(commentSchema), defaultValues: { comment: '' } });
  const { isDirty } = form.formState;
  const send = useMutation({
    mutationFn: ({ comment }: { comment: string }) =>
      api(submissionsApi[way], { params: { id }, body: { revision, comment } }),
    onSettled: () => refresh(),
    onSuccess() {
      notices.success(words.done);
      onClose();
    },
  });
  const leave = (): void => (isDirty ? setLeaving(true) : onClose());
  return (
    <Modal title={words.title} onClose={leave}>
      <Form error={send.error} onSubmit={form.handleSubmit((values) => send.mutate(values))}>
        <p>
          <bdi>{words.help}</bdi>
        </p>
        <Field
          control={form.control}
          name="comment"
          label={messages.comment}
          help={isAttached ? messages.timeToAnswer : messages.detached}
          rows={4}
          autoFocus
        />
        <div className="row actions">
          <Button text={messages.cancel} onClick={leave} />
          <Button type="submit" intent="primary" text={words.action} loading={send.isPending} />
        </div>
      </Form>
      {isLeaving && <DiscardDialog onConfirm={onClose} onCancel={() => setLeaving(false)} />}
    </Modal>
  );
}
