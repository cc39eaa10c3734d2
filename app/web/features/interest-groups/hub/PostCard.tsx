import { Button } from '@blueprintjs/core';
import { Comment, Flag, Heart } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { postsApi, type Post } from '../../../../contract/posts';
import { DeleteButton } from '../../../ui/DeleteButton';
import { LinkButton } from '../../../ui/LinkButton';
import { useServices } from '../../../ui/services';
import { links } from '../links';
import { messages } from '../messages';
import { PostBody } from '../posts/PostBody';
import { ReportDialog } from './ReportDialog';
import { useToggle } from './use-toggle';

const words = messages.posts;

interface PostCardProps {
  post: Post;
  isBrief?: boolean;
  showsGroup?: boolean;
  onDeleted?: () => void;
}

export function PostCard({ onDeleted, ...shown }: PostCardProps): ReactNode {
  const { post, isBrief } = shown;
  const { api } = useServices();
  const params = { id: post.id };
  const [isReporting, setReporting] = useState(false);
  const [isLiked, toggle] = useToggle(post.isLiked, (liked) =>
    api(postsApi.like, { params, body: { liked } }),
  );
  const likes = post.likes + Number(isLiked) - Number(post.isLiked);
  return (
    <article className="card post-card">
      <PostBody {...shown} />
      <div className="row post-actions">
        <Button
          variant="minimal"
          icon={<Heart />}
          text={String(likes)}
          aria-label={words.like(likes)}
          aria-pressed={isLiked}
          onClick={toggle}
        />
        {isBrief ? (
          <LinkButton
            variant="minimal"
            icon={<Comment />}
            text={String(post.comments)}
            aria-label={words.commentCount(post.comments)}
            to={links.post(post.id)}
          />
        ) : (
          <bdi className="muted">{words.viewCount(post.views)}</bdi>
        )}
        {post.isOwn ? (
          <DeleteButton
            action={words.delete}
            label={words.delete}
            question={words.deleteQuestion}
            success={words.deleted}
            remove={() => api(postsApi.remove, { params })}
            onDeleted={onDeleted}
          />
        ) : (
          <Button
            variant="minimal"
            icon={<Flag />}
            text={post.isReported ? messages.reports.reported : messages.reports.report}
            disabled={post.isReported}
            onClick={() => setReporting(true)}
          />
        )}
      </div>
      {isReporting && <ReportDialog postId={post.id} onClose={() => setReporting(false)} />}
    </article>
  );
}
