import { Button } from '@blueprintjs/core';
import { Comment, Edit } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { postsApi } from '../../../../contract/posts';
import { CardList } from '../../../ui/CardList';
import { Page } from '../../../ui/Page';
import { Empty, Loaded } from '../../../ui/States';
import { isGone, Unavailable } from '../../../ui/Unavailable';
import { HUB_GROUPS } from '../links';
import { messages } from '../messages';
import { useGroup } from '../use-group';
import { FollowButton } from './FollowButton';
import { PostCard } from './PostCard';
import { PostDialog } from './PostDialog';
import { UpcomingEvents } from './UpcomingEvents';

const words = messages.posts;

export function HubGroupPage(): ReactNode {
  const call = useGroup();
  const [isWriting, setWriting] = useState(false);
  if (isGone(call)) return <Unavailable {...HUB_GROUPS} />;
  const group = call.data;
  return (
    <Page
      title={group?.title ?? messages.group}
      trail={[HUB_GROUPS]}
      description={group && <bdi className="typed-text">{group.description}</bdi>}
      actions={
        group && (
          <>
            <FollowButton group={group} />
            <Button
              intent="primary"
              icon={<Edit />}
              text={words.write}
              onClick={() => setWriting(true)}
            />
          </>
        )
      }
    >
      <Loaded call={call}>
        {({ id }) => (
          <>
            <UpcomingEvents groupId={id} />
            <CardList
              label={words.title}
              endpoint={postsApi.list}
              params={{ id }}
              empty={
                <div className="card">
                  <Empty
                    icon={<Comment size={20} />}
                    title={words.none}
                    description={words.beFirst}
                  />
                </div>
              }
            >
              {(post) => <PostCard post={post} isBrief />}
            </CardList>
            {isWriting && <PostDialog groupId={id} onClose={() => setWriting(false)} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}
