import type { ReactNode } from 'react';

interface PanelProps {
  title: string;
  help?: string;
  action?: ReactNode;
  /** Its content runs to the card's edges. */
  isTable?: boolean;
  children?: ReactNode;
}

export function Panel({ title, help, action, isTable, children }: PanelProps): ReactNode {
  return (
    <section className="card report-panel" data-table={isTable} aria-label={title}>
      <div className="report-panel-head">
        <div>
          <h2>{title}</h2>
          {help && <p className="muted">{help}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
