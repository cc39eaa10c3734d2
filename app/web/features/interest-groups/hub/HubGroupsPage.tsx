import { People } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { groupsApi } from '../../../../contract/interest-groups';
import { postsApi } from '../../../../contract/posts';
import { CardList } from '../../../ui/CardList';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { PageTabs } from '../../../ui/PageTabs';
import { paths } from '../../../ui/paths';
import { SearchBox } from '../../../ui/SearchBox';
import { Empty } from '../../../ui/States';
import { StateTag } from '../../../ui/StateTag';
import { useDebounced } from '../../../ui/use-debounced';
import { Cover } from '../../media';
import { links } from '../links';
import { messages } from '../messages';
import { FollowButton } from './FollowButton';
import { PostCard } from './PostCard';

const words = messages.hub;

export function FollowedPosts(): ReactNode {
  const empty = (
    <div className="card">
      <Empty icon={<People size={20} />} title={words.quiet} description={words.quietHelp}>
        <LinkButton to={paths.hubGroups} text={words.browse} />
      </Empty>
    </div>
  );
  return (
    <CardList label={words.feed} endpoint={postsApi.feed} empty={empty}>
      {(post) => <PostCard post={post} isBrief showsGroup />}
    </CardList>
  );
}

function AllGroups(): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const none = search
    ? { title: words.noneFound }
    : { title: messages.none, description: words.noneHelp };
  return (
    <>
      <SearchBox value={typed} onChange={setTyped} />
      <CardList
        label={words.all}
        className="group-cards"
        endpoint={groupsApi.list}
        query={{ search }}
        empty={
          <div className="card">
            <Empty icon={<People size={20} />} {...none} />
          </div>
        }
      >
        {(group) => (
          <article className="card group-card">
            <Cover src={group.coverImage} icon={<People size={20} />} />
            <span className="eyebrow">{group.pillar}</span>
            <h2 dir="auto">
              <Link to={links.inHub(group.id)}>{group.title}</Link>
            </h2>
            <p className="muted" dir="auto">
              {group.description}
            </p>
            <div className="row">
              <bdi className="muted">
                {messages.followers(group.followers)} · {messages.postCount(group.posts)}
              </bdi>
              {group.isHidden && <StateTag tone="plain">{messages.hidden}</StateTag>}
              <FollowButton group={group} />
            </div>
          </article>
        )}
      </CardList>
    </>
  );
}

export function HubGroupsPage(): ReactNode {
  return (
    <Page title={words.groups} trail={[]}>
      <PageTabs
        label={words.groups}
        tabs={[
          { name: 'all', label: words.all, content: <AllGroups /> },
          { name: 'feed', label: words.feed, content: <FollowedPosts /> },
        ]}
      />
    </Page>
  );
}
