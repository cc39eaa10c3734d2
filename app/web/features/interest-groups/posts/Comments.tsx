import type { ReactNode } from 'react';
import { MANAGES_GROUPS } from '../../../../contract/interest-groups';
import { postsApi } from '../../../../contract/posts';
import { CardList } from '../../../ui/CardList';
import { DeleteButton } from '../../../ui/DeleteButton';
import { useServices } from '../../../ui/services';
import { useCan } from '../../../ui/user';
import { messages } from '../messages';
import { Byline } from './Byline';

const words = messages.posts;

export function Comments({ postId }: { postId: number }): ReactNode {
  const { api } = useServices();
  const moderates = useCan(MANAGES_GROUPS);
  return (
    <CardList
      label={words.comments}
      endpoint={postsApi.comments}
      params={{ id: postId }}
      empty={<p className="muted">{words.noComments}</p>}
    >
      {({ id, owner, date, text, isOwn }) => (
        <div className="post-comment">
          <Byline owner={owner} date={date}>
            {(isOwn || moderates) && (
              <DeleteButton
                action={words.deleteComment}
                label={words.deleteComment}
                question={words.deleteCommentQuestion}
                success={words.commentDeleted}
                remove={() => api(postsApi.removeComment, { params: { id } })}
              />
            )}
          </Byline>
          <p className="typed-text" dir="auto">
            {text}
          </p>
        </div>
      )}
    </CardList>
  );
}
