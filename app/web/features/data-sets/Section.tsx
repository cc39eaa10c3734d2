import { Callout } from '@blueprintjs/core';
import { ChevronDown } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { TitledCard, type TitledCardProps } from '../../ui/TitledCard';

export function Section(props: TitledCardProps): ReactNode {
  return <TitledCard {...props} className="upload-section" />;
}

/** A section that stays shut until it is wanted. */
export function Folded({
  title,
  children,
}: Pick<TitledCardProps, 'title' | 'children'>): ReactNode {
  return (
    <details className="card upload-section">
      <summary>
        <bdi>{title}</bdi>
        <ChevronDown size={14} />
      </summary>
      {children}
    </details>
  );
}

/** A step's buttons, which stay in view however long the step is. */
export function StepActions({
  error,
  children,
}: {
  error?: string | null;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="card row upload-actions">
      {error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {error}
        </Callout>
      )}
      {children}
    </div>
  );
}
