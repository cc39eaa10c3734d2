import { Media } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatDate } from 'tessera-esg/registry';
import { API_OF, type ContentItem } from '../../../../contract/content';
import type { ContentKind, ContentType } from '../../../../contract/content-fields';
import type { Column } from '../../../ui/DataTable';
import { LinkButton } from '../../../ui/LinkButton';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { StateTag, type Tone } from '../../../ui/StateTag';
import { addAddress, editAddress } from '../addresses';
import { ItemCover } from '../ItemCover';
import { messages } from '../messages';
import { TypeFilter } from '../TypeFilter';
import { RowActions } from './RowActions';

const TONES: Record<ContentItem['status'], Tone> = {
  published: 'good',
  scheduled: 'waiting',
  private: 'plain',
  awaitingMedia: 'bad',
};

const TITLE: Column<ContentItem> = {
  title: messages.title,
  sort: 'title',
  cell: (item) => (
    <div className="content-row-title">
      <ItemCover item={item} />
      <Link to={editAddress(item)}>
        <bdi>{item.title}</bdi>
      </Link>
      {item.isSample && <StateTag tone="plain">{messages.sample}</StateTag>}
    </div>
  ),
};
const TYPE: Column<ContentItem> = {
  title: messages.type,
  sort: 'type',
  minor: true,
  cell: ({ type }) => messages.types[type],
};
const HELD: Column<ContentItem> = {
  title: messages.resources,
  minor: true,
  cell: ({ resources }) => resources,
};
const REST: Column<ContentItem>[] = [
  {
    title: messages.date,
    sort: 'date',
    minor: true,
    cell: ({ date }) => <bdi className="one-line">{formatDate(date)}</bdi>,
  },
  {
    title: messages.audience,
    minor: true,
    cell: ({ audience: { grouping, placeIds } }) => (
      <bdi>
        {grouping === 'generic' ? messages.everyone : messages.places(placeIds.length, grouping)}
      </bdi>
    ),
  },
  {
    title: messages.status,
    cell: ({ status }) => <StateTag tone={TONES[status]}>{messages.statuses[status]}</StateTag>,
  },
  {
    title: messages.views,
    sort: 'views',
    align: 'end',
    minor: true,
    cell: ({ views }) => views.toLocaleString('en-GB'),
  },
  {
    title: messages.actions,
    hideTitle: true,
    align: 'end',
    cell: (item) => <RowActions item={item} />,
  },
];

export function ContentList({ kind }: { kind: ContentKind }): ReactNode {
  const [type, setType] = useState<ContentType>();
  return (
    <ServerList
      label={messages.kinds[kind]}
      endpoint={API_OF[kind].list}
      read={({ data, total }) => ({ items: data, total })}
      columns={[TITLE, kind === 'container' ? HELD : TYPE, ...REST]}
      rowKey={({ id }) => id}
      filter={{ type }}
      controls={kind === 'digital-resource' && <TypeFilter value={type} onChange={setType} />}
      empty={
        <Empty
          icon={<Media size={20} />}
          title={messages.none[kind]}
          description={messages.about[kind]}
        >
          <LinkButton to={addAddress(kind)} text={messages.add(kind)} />
        </Empty>
      }
    />
  );
}
