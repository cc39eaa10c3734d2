import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  help?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, help, action, children }: PanelProps): ReactNode {
  return (
    <section className="card stack submission-panel" aria-label={title}>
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

interface FactsProps {
  /** Those without a value are left out. */
  facts: [title: string, value: ReactNode][];
  look?: 'card' | 'large' | 'lines';
}

export function Facts({ facts, look = 'card' }: FactsProps): ReactNode {
  return (
    <dl className={look === 'card' ? 'card submission-facts' : 'submission-facts'} data-look={look}>
      {facts
        .filter(([, value]) => value)
        .map(([title, value]) => (
          <div key={title}>
            <dt className="muted">{title}</dt>
            <dd>{typeof value === 'string' ? <bdi>{value}</bdi> : value}</dd>
          </div>
        ))}
    </dl>
  );
}
