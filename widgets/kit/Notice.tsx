import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import './kit.css';
import { rootStyle } from './root-style';

interface Props {
  view: Pick<WidgetViewProps, 'size' | 'theme' | 'direction'>;
  text: string;
  action?: { label: string; run: () => void };
}

/** Stands in for a chart that cannot be drawn truthfully. */
export function Notice({ view, text, action }: Props): ReactNode {
  return (
    <div
      role="status"
      dir={view.direction}
      className="widget widget-notice"
      style={rootStyle(view)}
    >
      <p dir="auto">{text}</p>
      {action && (
        <button type="button" data-screen-only onClick={action.run}>
          {action.label}
        </button>
      )}
    </div>
  );
}
