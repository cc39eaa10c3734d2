import type { ReactNode } from 'react';

export interface TitledCardProps {
  title: string;
  help?: string;
  action?: ReactNode;
  tone?: 'warning' | 'doubt' | 'bad';
  children: ReactNode;
}

export function TitledCard(props: TitledCardProps & { className: string }): ReactNode {
  const { title, help, action, tone, className, children } = props;
  return (
    <section className={`card ${className}`} aria-label={title} data-tone={tone}>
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
