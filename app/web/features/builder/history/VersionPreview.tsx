import { Button } from '@blueprintjs/core';
import { Control } from '@blueprintjs/icons';
import { produce } from 'immer';
import type { ReactNode } from 'react';
import { viewVersionsApi, type Version } from '../../../../contract/view-versions';
import { useServices } from '../../../ui/services';
import { Empty, Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useBreakpoint } from '../../../ui/use-size';
import { DashboardGrid } from '../../dashboard';
import type { ActiveRange } from '../../date-range';
import { changesBetween } from '../changes';
import { restore } from '../draft';
import { messages } from '../messages';
import { useBuilder } from '../store';

interface VersionPreviewProps {
  id: number;
  range: ActiveRange;
  onDone: () => void;
}

/** A saved version drawn with today's data, and what restoring it would change. */
export function VersionPreview({ id, range, onDone }: VersionPreviewProps): ReactNode {
  const { notices } = useServices();
  const breakpoint = useBreakpoint();
  const draft = useBuilder((state) => state.draft);
  const edit = useBuilder((state) => state.edit);
  const call = useCall(viewVersionsApi.get, { params: { id } }, { staleTime: Infinity });

  function preview(version: Version): ReactNode {
    const changes = changesBetween(
      draft,
      produce(draft, (each) => restore(each, version)),
    );
    const restoreIt = (): void => {
      edit((each) => restore(each, version));
      notices.success(messages.restored(version.revision));
      onDone();
    };
    return (
      <>
        <div className="row history-summary">
          <p role="status">
            {changes.length > 0 ? messages.wouldChange(changes) : messages.sameAsOpen}
          </p>
          <Button
            intent="primary"
            text={messages.restore}
            disabled={changes.length === 0}
            onClick={restoreIt}
          />
        </div>
        <div className="history-page" role="group" aria-label={messages.preview} tabIndex={0}>
          {version.viewCharts.length > 0 ? (
            <DashboardGrid content={version} range={range} breakpoint={breakpoint} />
          ) : (
            <Empty icon={<Control size={20} />} title={messages.emptyVersion} />
          )}
        </div>
      </>
    );
  }

  return (
    <div className="history-preview">
      <Loaded call={call}>{preview}</Loaded>
    </div>
  );
}
