import { Callout, Checkbox } from '@blueprintjs/core';
import { Truck } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { suppliersApi, type ListedSupplier } from '../../../../contract/suppliers';
import type { Column } from '../../../ui/DataTable';
import { formatDayOf } from '../../../ui/moments';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { useUser } from '../../../ui/user';
import { messages } from '../messages';
import { BulkApproval } from './BulkApproval';
import { SupplierActions } from './SupplierActions';
import { SupplierDialog } from './SupplierDialog';
import { SupplierTag } from './SupplierTag';
import { useApprove } from './use-changes';

const LISTS = {
  attached: { endpoint: suppliersApi.list, date: 'addedOn' },
  invited: { endpoint: suppliersApi.invited, date: 'invitedOn' },
  approvals: { endpoint: suppliersApi.approvals, date: 'registeredOn' },
  detached: { endpoint: suppliersApi.list, date: 'modifiedOn' },
} as const;

export function SupplierList({ list }: { list: keyof typeof LISTS }): ReactNode {
  const { endpoint, date } = LISTS[list];
  const { timeZone } = useUser().organisation;
  const [opened, setOpened] = useState<ListedSupplier>();
  const [chosen, setChosen] = useState<number[]>([]);
  const approval = useApprove();
  const approve = (ids: number[]): void => approval.mutate(ids, { onSettled: () => setChosen([]) });
  const toggle = (id: number): void =>
    setChosen(chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]);

  const tick: Column<ListedSupplier> = {
    title: messages.choose,
    hideTitle: true,
    cell: ({ id, name, state }) =>
      state === 'pending_approval' && (
        <Checkbox
          className="supplier-tick"
          aria-label={messages.chooseOne(name)}
          checked={chosen.includes(id)}
          onChange={() => toggle(id)}
        />
      ),
  };
  const status: Column<ListedSupplier> = {
    title: messages.status,
    sort: 'status',
    minor: true,
    cell: ({ state }) => <SupplierTag state={state} />,
  };
  const decides = list === 'approvals';
  const columns: Column<ListedSupplier>[] = [
    ...(decides ? [tick] : []),
    {
      title: messages.name,
      sort: 'name',
      cell: (supplier) => (
        <div className="supplier-name">
          <button type="button" onClick={() => setOpened(supplier)}>
            <bdi>{supplier.name}</bdi>
          </button>
          <bdi className="muted">{supplier.email}</bdi>
          {decides && <SupplierTag state={supplier.state} />}
        </div>
      ),
    },
    { title: messages.sector, sort: 'sector', minor: true, cell: (one) => <bdi>{one.sector}</bdi> },
    { title: messages.region, sort: 'region', minor: true, cell: (one) => <bdi>{one.region}</bdi> },
    ...(decides ? [status] : []),
    {
      title: messages.dates[date],
      sort: date,
      minor: true,
      cell: ({ [date]: at }) => at && <bdi className="one-line">{formatDayOf(at, timeZone)}</bdi>,
    },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: (supplier) => (
        <SupplierActions
          supplier={supplier}
          onOpen={() => setOpened(supplier)}
          onApprove={() => approve([supplier.id])}
        />
      ),
    },
  ];
  const title =
    list === 'detached' ? messages.noneDetached : messages.notFound(messages.lists[list]);
  return (
    <>
      {approval.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {approval.error.message}
        </Callout>
      )}
      <ServerList
        label={messages.lists[list]}
        endpoint={endpoint}
        read={({ data, total }) => ({ items: data, total })}
        columns={columns}
        rowKey={({ id }) => id}
        fixed={list === 'detached' ? { isAlreadyAttached: 'false' } : {}}
        empty={
          <Empty icon={<Truck size={20} />} title={title} description={messages.whenEmpty[list]} />
        }
        controls={(search) =>
          decides && (
            <BulkApproval
              chosen={chosen}
              search={search}
              isBusy={approval.isPending}
              onApprove={approve}
            />
          )
        }
        isLive
      />
      {opened && (
        <SupplierDialog id={opened.id} name={opened.name} onClose={() => setOpened(undefined)} />
      )}
    </>
  );
}
