import { Edit, People, Plus } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { groupsApi, type InterestGroup } from '../../../../contract/interest-groups';
import type { Column } from '../../../ui/DataTable';
import { DeleteButton } from '../../../ui/DeleteButton';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { ServerList } from '../../../ui/ServerList';
import { useServices } from '../../../ui/services';
import { Empty } from '../../../ui/States';
import { StateTag } from '../../../ui/StateTag';
import { Cover } from '../../media';
import { links } from '../links';
import { messages } from '../messages';

const figure = (name: keyof typeof messages.counts, sort?: string): Column<InterestGroup> => ({
  title: messages.counts[name],
  sort,
  align: 'end',
  minor: true,
  cell: (group) => group[name].toLocaleString('en'),
});

function Actions({ group: { id, title } }: { group: InterestGroup }): ReactNode {
  const { api } = useServices();
  return (
    <>
      <LinkButton
        variant="minimal"
        icon={<Edit />}
        aria-label={messages.editOf(title)}
        to={links.edit(id)}
      />
      <DeleteButton
        action={messages.delete}
        label={messages.deleteOf(title)}
        question={messages.deleteQuestion(title)}
        success={messages.deleted}
        remove={() => api(groupsApi.remove, { params: { id } })}
      />
    </>
  );
}

const COLUMNS: Column<InterestGroup>[] = [
  {
    title: messages.group,
    sort: 'title',
    cell: ({ id, title, pillar, coverImage, isHidden }) => (
      <div className="group-cell">
        <Cover src={coverImage} icon={<People size={20} />} />
        <div>
          <Link to={links.manage(id)}>
            <bdi>{title}</bdi>
          </Link>
          <p className="muted">{isHidden ? messages.switchedOff(pillar) : pillar}</p>
        </div>
      </div>
    ),
  },
  figure('followers', 'followers'),
  figure('posts', 'posts'),
  figure('likes'),
  figure('trendingPosts'),
  figure('ideasGenerated'),
  {
    title: messages.reports.reported,
    sort: 'reportedPosts',
    align: 'end',
    cell: ({ reportedPosts }) =>
      reportedPosts ? <StateTag tone="bad">{reportedPosts}</StateTag> : 0,
  },
  {
    title: messages.actions,
    hideTitle: true,
    align: 'end',
    cell: (group) => <Actions group={group} />,
  },
];

export function GroupsPage(): ReactNode {
  return (
    <Page
      title={messages.groups}
      trail={[{ label: messages.studio }]}
      description={messages.groupsHelp}
      actions={<LinkButton intent="primary" icon={<Plus />} text={messages.add} to={links.add} />}
    >
      <ServerList
        isLive
        label={messages.groups}
        endpoint={groupsApi.list}
        read={({ data, total }) => ({ items: data, total })}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty
            icon={<People size={20} />}
            title={messages.none}
            description={messages.noneHelp}
          />
        }
      />
    </Page>
  );
}
