import { Button, Callout } from '@blueprintjs/core';
import { ChevronRight, History } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { auditApi, type AuditItem } from '../../../contract/audit';
import type { Column } from '../../ui/DataTable';
import { formatMoment } from '../../ui/moments';
import { Page } from '../../ui/Page';
import { ServerList } from '../../ui/ServerList';
import { Empty } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { AuditControls, type Narrowing } from './AuditControls';
import { EntryDialog } from './EntryDialog';
import { messages } from './messages';

function columnsFor(timeZone: string, open: (entry: AuditItem) => void): Column<AuditItem>[] {
  const when = ({ at }: AuditItem): ReactNode => (
    <time className="audit-time" dateTime={at}>
      <bdi>{formatMoment(at, timeZone)}</bdi>
    </time>
  );
  return [
    { title: messages.when, sort: 'at', minor: true, cell: when },
    { title: messages.who, minor: true, cell: ({ person }) => <bdi>{person}</bdi> },
    {
      title: messages.what,
      cell: (entry) => (
        <div className="audit-sentence">
          <bdi>{entry.sentence}</bdi>
          <div className="audit-byline muted">
            <bdi>{entry.person}</bdi> · {when(entry)}
          </div>
        </div>
      ),
    },
    { title: messages.kind, minor: true, cell: ({ kindLabel }) => kindLabel },
    {
      title: messages.details,
      hideTitle: true,
      align: 'end',
      cell: (entry) => (
        <Button
          variant="minimal"
          size="small"
          icon={<ChevronRight className="mirrored" />}
          title={messages.details}
          aria-label={messages.detailsOf(entry.sentence)}
          onClick={() => open(entry)}
        />
      ),
    },
  ];
}

export function AuditPage(): ReactNode {
  const { timeZone } = useUser().organisation;
  const [narrowing, setNarrowing] = useState<Narrowing>({});
  const [opened, setOpened] = useState<AuditItem>();
  const { kinds = [], restricted } = useCall(auditApi.kinds, {}, { gcTime: 0 }).data ?? {};
  return (
    <Page
      title={messages.title}
      trail={[{ label: messages.management }]}
      description={messages.description(timeZone)}
    >
      {restricted && (
        <Callout icon={null} compact>
          {messages.restricted}
        </Callout>
      )}
      <ServerList
        label={messages.title}
        endpoint={auditApi.list}
        read={(page) => page}
        columns={columnsFor(timeZone, setOpened)}
        rowKey={({ id }) => id}
        filter={narrowing}
        isLive
        controls={(search) => (
          <AuditControls kinds={kinds} search={search} value={narrowing} onChange={setNarrowing} />
        )}
        empty={<Empty icon={<History size={20} />} title={messages.empty} />}
      />
      {opened && <EntryDialog entry={opened} onClose={() => setOpened(undefined)} />}
    </Page>
  );
}
