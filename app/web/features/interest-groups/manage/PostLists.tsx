import { Button } from '@blueprintjs/core';
import { Comment, Flag } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { postsApi, type Post, type ReportedPost } from '../../../../contract/posts';
import type { Column } from '../../../ui/DataTable';
import { formatDayOf } from '../../../ui/moments';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { ReviewDialog } from './ReviewDialog';

const { posts: words, reports } = messages;

const figure = (name: 'likes' | 'comments' | 'views'): Column<Post> => ({
  title: words[name],
  sort: name,
  align: 'end',
  minor: true,
  cell: (post) => post[name].toLocaleString('en'),
});

/** The columns that both lists start and end with, and the dialog that the last one opens. */
function useReview(isReported: boolean): {
  first: Column<Post>[];
  last: Column<Post>;
  dialog: ReactNode;
} {
  const { timeZone } = useUser().organisation;
  const [opened, setOpened] = useState<Post>();
  return {
    first: [
      {
        title: words.post,
        sort: 'title',
        cell: ({ content }) => <bdi className="typed-text">{content.title}</bdi>,
      },
      { title: words.by, minor: true, cell: ({ owner }) => <bdi>{owner.name}</bdi> },
      {
        title: words.published,
        sort: 'datePublished',
        minor: true,
        cell: ({ datePublished }) => <bdi dir="ltr">{formatDayOf(datePublished, timeZone)}</bdi>,
      },
    ],
    last: {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: (post) => (
        <Button
          size="small"
          text={reports.review}
          aria-label={reports.reviewOf(post.content.title)}
          onClick={() => setOpened(post)}
        />
      ),
    },
    dialog: opened && (
      <ReviewDialog post={opened} isReported={isReported} onClose={() => setOpened(undefined)} />
    ),
  };
}

export function PostList({ groupId }: { groupId: number }): ReactNode {
  const { first, last, dialog } = useReview(false);
  return (
    <>
      <ServerList
        isLive
        label={words.title}
        endpoint={postsApi.list}
        params={{ id: groupId }}
        read={({ data, total }) => ({ items: data, total })}
        columns={[...first, figure('likes'), figure('comments'), figure('views'), last]}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={<Comment size={20} />} title={words.none} description={words.noneHelp} />
        }
      />
      {dialog}
    </>
  );
}

const WHY: Column<ReportedPost>[] = [
  { title: reports.reason, cell: ({ reason }) => <bdi>{reason}</bdi> },
  { title: reports.reports, align: 'end', minor: true, cell: (post) => post.reports },
];

export function ReportedList({ groupId }: { groupId: number }): ReactNode {
  const { first, last, dialog } = useReview(true);
  return (
    <>
      <ServerList
        isLive
        label={reports.title}
        endpoint={postsApi.reported}
        params={{ id: groupId }}
        read={({ data, total }) => ({ items: data, total })}
        columns={[...first, ...WHY, last]}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={<Flag size={20} />} title={reports.none} description={reports.noneHelp} />
        }
      />
      {dialog}
    </>
  );
}
