import { Button } from '@blueprintjs/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { VERSIONS_KEPT, viewVersionsApi } from '../../../../contract/view-versions';
import { Modal } from '../../../ui/Modal';
import { formatMoment } from '../../../ui/moments';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import type { ActiveRange } from '../../date-range';
import { messages } from '../messages';
import { useBuilder } from '../store';
import { VersionPreview } from './VersionPreview';

interface HistoryDialogProps {
  range: ActiveRange;
  onClose: () => void;
}

const AT_A_TIME = 20;

/** A view's saved versions, each to look at and to restore. */
export function HistoryDialog({ range, onClose }: HistoryDialogProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const id = useBuilder(({ draft }) => draft.viewId);
  const [pageSize, setPageSize] = useState(AT_A_TIME);
  const [chosen, setChosen] = useState<number>();
  const call = useCall(
    viewVersionsApi.list,
    { params: { id }, query: { pageSize } },
    { placeholderData: keepPreviousData, gcTime: 0 },
  );
  return (
    <Modal title={messages.history} width={1280} onClose={onClose}>
      <Loaded call={call}>
        {({ items, total }) => {
          const shown = chosen ?? items[0]?.id;
          return (
            <div className="history">
              <ol className="history-list" aria-label={messages.versions}>
                {items.map((version, at) => (
                  <li key={version.id}>
                    <button
                      type="button"
                      aria-current={version.id === shown}
                      onClick={() => setChosen(version.id)}
                    >
                      <strong>{messages.version(version.revision, at === 0)}</strong>
                      <bdi className="muted">{formatMoment(version.savedAt, timeZone)}</bdi>
                      <bdi className="muted one-line">{version.savedBy}</bdi>
                    </button>
                  </li>
                ))}
                {items.length < total && (
                  <li>
                    <Button
                      fill
                      variant="minimal"
                      text={messages.olderVersions}
                      onClick={() => setPageSize(Math.min(pageSize + AT_A_TIME, VERSIONS_KEPT))}
                    />
                  </li>
                )}
              </ol>
              {shown && <VersionPreview key={shown} id={shown} range={range} onDone={onClose} />}
            </div>
          );
        }}
      </Loaded>
    </Modal>
  );
}
