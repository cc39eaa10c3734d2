import type { ReactNode } from 'react';

interface SettingsSectionProps {
  title: string;
  help: string;
  children: ReactNode;
}

/** One card of a settings page: what it is about, beside its controls. */
export function SettingsSection({ title, help, children }: SettingsSectionProps): ReactNode {
  return (
    <section className="card settings-section">
      <div>
        <h2>{title}</h2>
        <p className="muted">{help}</p>
      </div>
      {children}
    </section>
  );
}
