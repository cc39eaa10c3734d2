import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { postsApi, type Post } from '../../../../contract/posts';
import { CardList } from '../../../ui/CardList';
import { DeleteButton } from '../../../ui/DeleteButton';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useAction } from '../../../ui/use-action';
import { messages } from '../messages';
import { Byline } from '../posts/Byline';
import { Comments } from '../posts/Comments';
import { PostBody } from '../posts/PostBody';

const words = messages.reports;

interface ReviewDialogProps {
  post: Post;
  isReported: boolean;
  onClose: () => void;
}

export function ReviewDialog({ post, isReported, onClose }: ReviewDialogProps): ReactNode {
  const { api } = useServices();
  const params = { id: post.id };
  const dismiss = useAction(() => api(postsApi.dismiss, { params }), words.dismissed, onClose);
  return (
    <Modal title={<bdi>{post.content.title}</bdi>} onClose={onClose} width={600}>
      <PostBody post={post} />
      <section className="post-review">
        <h2>{isReported ? words.reports : messages.posts.comments}</h2>
        {isReported ? (
          <CardList
            label={words.reports}
            endpoint={postsApi.remarks}
            params={params}
            empty={words.none}
          >
            {({ raisedBy, date, reason, remarks }) => (
              <div className="post-comment">
                <Byline
                  owner={{ name: raisedBy, photoURL: null }}
                  date={date}
                  place={<bdi>{reason}</bdi>}
                />
                <p className="typed-text" dir="auto">
                  {remarks}
                </p>
              </div>
            )}
          </CardList>
        ) : (
          <Comments postId={post.id} />
        )}
      </section>
      <div className="row actions">
        <DeleteButton
          action={words.remove}
          question={words.removeQuestion}
          success={words.removed}
          remove={() => api(postsApi.removeReported, { params })}
          onDeleted={onClose}
        />
        {isReported && <Button text={words.dismiss} loading={dismiss.busy} onClick={dismiss.run} />}
      </div>
    </Modal>
  );
}
