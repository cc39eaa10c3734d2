import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useEffect, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate, useParams } from 'react-router-dom';
import { commentFields, postsApi } from '../../../../contract/posts';
import { Field, Form } from '../../../ui/Form';
import { Page } from '../../../ui/Page';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { isGone, Unavailable } from '../../../ui/Unavailable';
import { useCall } from '../../../ui/use-call';
import { useSave } from '../../../ui/use-save';
import { SAVED, UnsavedGuard } from '../../drafts';
import { HUB_GROUPS, links } from '../links';
import { messages } from '../messages';
import { Comments } from '../posts/Comments';
import { PostCard } from './PostCard';

const words = messages.posts;

function CommentForm({ id }: { id: number }): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit, reset, formState } = useForm({
    resolver: yupResolver(commentFields),
    defaultValues: { text: '' },
  });
  const saving = useSave({
    save: (body: { text: string }) => api(postsApi.comment, { params: { id }, body }),
    onSaved: () => reset(),
  });
  return (
    <Form onSubmit={handleSubmit((body) => saving.mutate(body))} error={saving.error}>
      <Field control={control} name="text" label={words.addComment} rows={2} />
      <div className="row actions">
        <Button type="submit" intent="primary" text={words.comment} loading={saving.isPending} />
      </div>
      <UnsavedGuard isDirty={formState.isDirty} />
    </Form>
  );
}

export function PostPage(): ReactNode {
  const { api } = useServices();
  const navigate = useNavigate();
  const id = Number(useParams().postId);
  const call = useCall(postsApi.get, { params: { id } }, { staleTime: 0 });
  const { data: post, isSuccess, refetch } = call;
  useEffect(() => {
    if (!isSuccess) return;
    api(postsApi.view, { params: { id } }).then(
      () => refetch(),
      () => undefined,
    );
  }, [api, id, isSuccess, refetch]);
  if (isGone(call)) return <Unavailable {...HUB_GROUPS} />;
  const trail = post ? [{ label: post.group, to: links.inHub(post.groupId) }] : [];
  return (
    <Page title={post?.content.title ?? words.post} trail={[HUB_GROUPS, ...trail]}>
      <Loaded call={call}>
        {(shown) => (
          <>
            <PostCard
              post={shown}
              onDeleted={() =>
                void navigate(links.inHub(shown.groupId), { ...SAVED, replace: true })
              }
            />
            <section className="card post-card post-comments">
              <h2>
                <bdi>{words.commentCount(shown.comments)}</bdi>
              </h2>
              <CommentForm id={id} />
              {shown.comments > 0 && <Comments postId={id} />}
            </section>
          </>
        )}
      </Loaded>
    </Page>
  );
}
