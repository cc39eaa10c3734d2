import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { commentSchema, submissionsApi, type Review } from '../../../contract/submissions';
import { Field } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { FormDialog } from '../drafts';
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
  const form = useForm({ resolver: yupResolver(commentSchema), defaultValues: { comment: '' } });
  const send = useMutation({
    mutationFn: ({ comment }: { comment: string }) =>
      api(submissionsApi[way], { params: { id }, body: { revision, comment } }),
    onSettled: () => refresh(),
    onSuccess() {
      notices.success(words.done);
      onClose();
    },
  });
  return (
    <FormDialog
      title={words.title}
      action={words.action}
      width={460}
      isDirty={form.formState.isDirty}
      saving={send}
      onSubmit={form.handleSubmit((values) => send.mutate(values))}
      onClose={onClose}
    >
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
    </FormDialog>
  );
}
