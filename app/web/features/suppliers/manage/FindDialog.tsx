import { Button } from '@blueprintjs/core';
import { Search } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { suppliersApi, type FoundSupplier } from '../../../../contract/suppliers';
import type { Column } from '../../../ui/DataTable';
import { Modal } from '../../../ui/Modal';
import { ServerList } from '../../../ui/ServerList';
import { Empty } from '../../../ui/States';
import { StateTag } from '../../../ui/StateTag';
import { messages } from '../messages';
import { useAttach } from './use-changes';

function Attach({ id, name, isAttached }: FoundSupplier): ReactNode {
  const attach = useAttach();
  if (isAttached) return <StateTag tone="good">{messages.isAttached}</StateTag>;
  return (
    <Button
      size="small"
      text={messages.attach}
      aria-label={messages.attachOne(name)}
      loading={attach.isPending}
      onClick={() => attach.mutate(id)}
    />
  );
}

const COLUMNS: Column<FoundSupplier>[] = [
  {
    title: messages.name,
    cell: ({ name, email }) => (
      <div className="supplier-name">
        <bdi>{name}</bdi>
        <bdi className="muted">{email}</bdi>
      </div>
    ),
  },
  { title: messages.sector, minor: true, cell: ({ sector }) => <bdi>{sector}</bdi> },
  { title: messages.region, minor: true, cell: ({ region }) => <bdi>{region}</bdi> },
  { title: messages.actions, hideTitle: true, align: 'end', cell: (one) => <Attach {...one} /> },
];

export function FindDialog({ onClose }: { onClose: () => void }): ReactNode {
  const title = messages.notFound(messages.lists.attached);
  return (
    <Modal title={messages.find} onClose={onClose} width={760}>
      <p className="muted">{messages.findHelp}</p>
      <ServerList
        label={messages.find}
        endpoint={suppliersApi.find}
        read={({ data, total }) => ({ items: data, total })}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty={
          <Empty icon={<Search size={20} />} title={title} description={messages.nobodyToFind} />
        }
        isLive
      />
    </Modal>
  );
}
