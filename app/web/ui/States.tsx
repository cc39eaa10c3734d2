import { Button, Spinner } from '@blueprintjs/core';
import { WarningSign } from '@blueprintjs/icons';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { messages } from './messages';

export function Loading(): ReactNode {
  return (
    <div className="state state-loading">
      <Spinner size={28} intent="primary" aria-label={messages.loading} />
    </div>
  );
}

interface EmptyProps {
  icon: ReactNode;
  title: string;
  description?: ReactNode;
  /** What to do about it. */
  children?: ReactNode;
}

export function Empty({ icon, title, description, children }: EmptyProps): ReactNode {
  return (
    <div className="state">
      <span className="state-icon">{icon}</span>
      <h2>{title}</h2>
      {description && <p className="muted">{description}</p>}
      {children && <div className="row">{children}</div>}
    </div>
  );
}

export function Failed({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  return (
    <div role="alert">
      <Empty icon={<WarningSign size={20} />} title={messages.failed} description={error.message}>
        <Button text={messages.retry} onClick={onRetry} />
      </Empty>
    </div>
  );
}

interface LoadedProps<Data> {
  call: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A call's loading and error states, then its data. */
export function Loaded<Data>({ call, children }: LoadedProps<Data>): ReactNode {
  if (call.data !== undefined) return children(call.data);
  if (call.error) return <Failed error={call.error} onRetry={() => void call.refetch()} />;
  return <Loading />;
}
