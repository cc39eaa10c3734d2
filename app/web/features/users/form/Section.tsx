import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  help?: string;
  disabled?: boolean;
  children: ReactNode;
}

export function Section({ title, help, disabled, children }: SectionProps): ReactNode {
  return (
    <section className="card user-section">
      <header>
        <h2>{title}</h2>
        {help && <p className="muted">{help}</p>}
      </header>
      <fieldset className="stack" disabled={disabled} aria-label={title}>
        {children}
      </fieldset>
    </section>
  );
}
