import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Post } from '../../../../contract/posts';
import { StateTag } from '../../../ui/StateTag';
import { links } from '../links';
import { messages } from '../messages';
import { Byline } from './Byline';

interface PostBodyProps {
  post: Post;
  /** In a list, where it has its title and only the start of its text. */
  isBrief?: boolean;
  showsGroup?: boolean;
}

export function PostBody({ post, isBrief, showsGroup }: PostBodyProps): ReactNode {
  const { title, description, coverImage } = post.content;
  const group = (
    <Link to={links.inHub(post.groupId)}>
      <bdi>{post.group}</bdi>
    </Link>
  );
  return (
    <div className="post-body" data-brief={isBrief}>
      <Byline owner={post.owner} date={post.datePublished} place={showsGroup && group}>
        {post.isIdea && <StateTag tone="waiting">{messages.posts.idea}</StateTag>}
      </Byline>
      {isBrief && (
        <h2 dir="auto">
          <Link to={links.post(post.id)}>{title}</Link>
        </h2>
      )}
      {description && (
        <p className="typed-text" dir="auto">
          {description}
        </p>
      )}
      {coverImage && <img src={coverImage} alt="" loading="lazy" />}
    </div>
  );
}
