import { Fragment, type ReactNode } from 'react';
import type { AuditItem } from '../../../contract/audit';
import { Modal } from '../../ui/Modal';
import { formatMoment } from '../../ui/moments';
import { useUser } from '../../ui/user';
import { messages } from './messages';

interface EntryDialogProps {
  entry: AuditItem;
  onClose: () => void;
}

export function EntryDialog({ entry, onClose }: EntryDialogProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const { person, email } = entry;
  const facts = [
    { label: messages.what, value: entry.sentence },
    { label: messages.who, value: email && email !== person ? `${person} (${email})` : person },
    { label: messages.when, value: formatMoment(entry.at, timeZone) },
    ...entry.details,
  ];
  return (
    <Modal title={messages.entry(entry.id)} onClose={onClose} width={600}>
      <dl className="audit-facts">
        {facts.map(({ label, value }, at) => (
          <Fragment key={at}>
            <dt className="muted">{label}</dt>
            <dd>
              <bdi>{value}</bdi>
            </dd>
          </Fragment>
        ))}
      </dl>
      {entry.moreDetails > 0 && <p className="muted">{messages.more(entry.moreDetails)}</p>}
    </Modal>
  );
}
