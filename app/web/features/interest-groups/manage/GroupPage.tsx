import { Callout } from '@blueprintjs/core';
import { Edit } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { InterestGroup } from '../../../../contract/interest-groups';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { PageTabs } from '../../../ui/PageTabs';
import { Loaded } from '../../../ui/States';
import { links, STUDIO_TRAIL } from '../links';
import { messages } from '../messages';
import { useGroup } from '../use-group';
import { GroupCalendar } from './GroupCalendar';
import { PostList, ReportedList } from './PostLists';
import { Reasons } from './Reasons';

const COUNTS = ['followers', 'posts', 'likes', 'trendingPosts', 'ideasGenerated'] as const;

function Details({ group }: { group: InterestGroup }): ReactNode {
  const { id } = group;
  return (
    <>
      {group.isHidden && (
        <Callout intent="warning" icon={null} compact>
          {messages.hiddenHelp}
        </Callout>
      )}
      <dl className="card group-counts">
        {COUNTS.map((name) => (
          <div key={name} title={name === 'trendingPosts' ? messages.trendingHelp : undefined}>
            <dt className="muted">{messages.counts[name]}</dt>
            <dd>{group[name].toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      <PageTabs
        label={messages.group}
        tabs={[
          { name: 'posts', label: messages.posts.title, content: <PostList groupId={id} /> },
          {
            name: 'reported',
            label: messages.reports.tab(group.reportedPosts),
            content: <ReportedList groupId={id} />,
          },
          { name: 'events', label: messages.events.title, content: <GroupCalendar groupId={id} /> },
          { name: 'reasons', label: messages.reports.reasons, content: <Reasons /> },
        ]}
      />
    </>
  );
}

export function GroupPage(): ReactNode {
  const call = useGroup();
  const group = call.data;
  return (
    <Page
      title={group?.title ?? messages.group}
      trail={STUDIO_TRAIL}
      description={
        group && <bdi>{[group.pillar, group.description].filter(Boolean).join(' · ')}</bdi>
      }
      actions={
        group && (
          <>
            <LinkButton text={messages.openInHub} to={links.inHub(group.id)} />
            <LinkButton icon={<Edit />} text={messages.editShort} to={links.edit(group.id)} />
          </>
        )
      }
    >
      <Loaded call={call}>{(loaded) => <Details group={loaded} />}</Loaded>
    </Page>
  );
}
