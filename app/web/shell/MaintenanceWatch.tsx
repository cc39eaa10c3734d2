import { Wrench } from '@blueprintjs/icons';
import { useQueryClient } from '@tanstack/react-query';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { ApiError } from '../../contract/client';
import { MAINTENANCE } from '../../contract/shell';
import { SESSION_KEY } from '../features/accounts';
import { paths } from '../ui/paths';
import { Empty } from '../ui/States';
import { messages } from './messages';
import { useStatus } from './use-status';

const isMaintenance = (error: unknown): boolean =>
  error instanceof ApiError && error.body.code === MAINTENANCE;

/** Once a call meets maintenance mode, covers the page until it ends. The page stays as it is. */
export function MaintenanceWatch(): ReactNode {
  const cache = useQueryClient();
  const [isOn, setOn] = useState(false);
  const hasOwnNotice = useMatch(paths.maintenance);

  useEffect(() => {
    const watch = (event: { type: string; action?: object }): void => {
      if (event.action && 'error' in event.action && isMaintenance(event.action.error)) setOn(true);
    };
    const stops = [
      cache.getQueryCache().subscribe(watch),
      cache.getMutationCache().subscribe(watch),
    ];
    return () => stops.forEach((stop) => stop());
  }, [cache]);

  const carryOn = useCallback(() => {
    setOn(false);
    void cache.invalidateQueries({
      predicate: ({ state, queryKey }) =>
        state.status === 'error' || queryKey[0] === SESSION_KEY[0],
    });
  }, [cache]);

  return isOn && !hasOwnNotice && <MaintenanceNotice onOver={carryOn} />;
}

/** The browser's own dialog, which lies over ours and shuts out everything behind it. */
function MaintenanceNotice({ onOver }: { onOver: () => void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { data: status, isFetchedAfterMount } = useStatus();
  const isOver = isFetchedAfterMount && status?.maintenance === false;
  useEffect(() => dialog.current?.showModal(), []);
  useEffect(() => {
    if (isOver) onOver();
  }, [isOver, onOver]);
  const { title, description, keptOpen } = messages.maintenance;
  return (
    <dialog
      ref={dialog}
      className="card maintenance"
      aria-label={title}
      onClose={({ currentTarget }) => currentTarget.showModal()}
      onKeyDown={(event) => event.stopPropagation()}
    >
      <Empty icon={<Wrench size={20} />} title={title} description={status?.message ?? description}>
        <p className="muted">{keptOpen}</p>
      </Empty>
    </dialog>
  );
}
