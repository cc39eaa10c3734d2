import { SegmentedControl } from '@blueprintjs/core';
import { Edit, Search } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { directoryApi, type Colleague } from '../../../../contract/directory';
import type { ListQuery } from '../../../../contract/lists';
import { DataTable, type Column } from '../../../ui/DataTable';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { Pager } from '../../../ui/Pager';
import { paths } from '../../../ui/paths';
import { SearchBox } from '../../../ui/SearchBox';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import { useUser } from '../../../ui/user';
import { Avatar } from '../Avatar';
import { messages } from '../messages';
import { ContactLinks, PersonCard } from './PersonCard';

const LAYOUTS = [
  { value: paths.directory, label: messages.asList },
  { value: paths.directoryCards, label: messages.asCards },
];

const COLUMNS: Column<Colleague>[] = [
  {
    title: messages.name,
    sort: 'name',
    cell: (person) => (
      <div className="person">
        <Avatar of={person} />
        <bdi className="person-name">{person.displayName}</bdi>
      </div>
    ),
  },
  ...(['jobTitle', 'department', 'location'] as const).map((field) => ({
    title: field === 'jobTitle' ? messages.jobTitle : messages.kinds[field],
    sort: field,
    minor: true,
    cell: (person: Colleague) => <bdi>{person[field]}</bdi>,
  })),
  {
    title: messages.contact,
    cell: ({ contact }) =>
      contact ? <ContactLinks {...contact} /> : <span className="muted">{messages.private}</span>,
  },
];

/** One screen at two addresses, so the search stays when the layout changes. */
export function DirectoryPage(): ReactNode {
  const { clientName } = useUser();
  const navigate = useNavigate();
  const asCards = useLocation().pathname.startsWith(paths.directoryCards);
  const [typed, setTyped] = useState('');
  const [order, setOrder] = useState<ListQuery>({});
  const [paging, setPaging] = useState({ page: 1, pageSize: 15 });
  const query = { search: useDebounced(typed.trim()) || undefined, ...order, ...paging };
  const call = useCall(directoryApi.list, { query }, { placeholderData: keepPreviousData });
  const onSearch = (text: string): void => {
    setTyped(text);
    setPaging({ ...paging, page: 1 });
  };

  const layOut = (people: Colleague[]): ReactNode =>
    asCards ? (
      <ul className="person-cards" aria-label={messages.people}>
        {people.map((person) => (
          <PersonCard key={person.id} person={person} />
        ))}
      </ul>
    ) : (
      <DataTable
        label={messages.people}
        columns={COLUMNS}
        rows={people}
        rowKey={({ id }) => id}
        order={order}
        onOrder={setOrder}
      />
    );
  return (
    <Page
      title={messages.directory}
      trail={[{ label: messages.home, to: paths.home }]}
      description={messages.directoryHelp(clientName)}
      actions={<LinkButton to={paths.profile} icon={<Edit />} text={messages.editProfile} />}
    >
      <div className="card">
        <div className="list-search">
          <SearchBox value={typed} onChange={onSearch} />
          <SegmentedControl
            aria-label={messages.layout}
            options={LAYOUTS}
            value={asCards ? paths.directoryCards : paths.directory}
            onValueChange={(to) => void navigate(to, { replace: true })}
          />
        </div>
        <Loaded call={call}>
          {({ items, total }) =>
            total > 0 ? (
              <>
                {layOut(items)}
                <Pager {...paging} total={total} onChange={setPaging} />
              </>
            ) : (
              <Empty icon={<Search size={20} />} title={messages.noRecords} />
            )
          }
        </Loaded>
      </div>
    </Page>
  );
}
