import type { ReactNode } from 'react';

interface SectionProps {
  title: string;
  help?: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, help, action, children }: SectionProps): ReactNode {
  return (
    <section className="factor-section">
      <header>
        <div>
          <h2>{title}</h2>
          {help && <p className="muted">{help}</p>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}

/** A cell's text, with a quieter line beneath it. */
export function TwoLines({ main, note }: { main: ReactNode; note?: ReactNode }): ReactNode {
  return (
    <>
      <bdi>{main}</bdi>
      {note && (
        <div className="factor-note">
          <bdi>{note}</bdi>
        </div>
      )}
    </>
  );
}
