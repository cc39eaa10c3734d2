import { Callout } from '@blueprintjs/core';
import { ChevronDown } from '@blueprintjs/icons';
import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  help?: string;
  action?: ReactNode;
  tone?: 'warning' | 'doubt' | 'bad';
  children: ReactNode;
}

export function Section({ title, help, action, tone, children }: SectionProps): ReactNode {
  return (
    <section className="card upload-section" aria-label={title} data-tone={tone}>
      <header>
        <div>
          <h2>
            <bdi>{title}</bdi>
          </h2>
          {help && (
            <p className="muted">
              <bdi>{help}</bdi>
            </p>
          )}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

/** A section that stays shut until it is wanted. */
export function Folded({ title, children }: Pick<SectionProps, 'title' | 'children'>): ReactNode {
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
