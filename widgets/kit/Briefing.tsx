import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import './kit.css';
import './briefing.css';
import { rootStyle } from './root-style';

interface Props {
  view: WidgetViewProps<{ fontSize: number }>;
  className: string;
  children: ReactNode;
}

export function Briefing({ view, className, children }: Props): ReactNode {
  return (
    <div
      dir={view.direction}
      className={`widget widget-briefing ${className}`}
      style={{ ...rootStyle(view), fontSize: view.options.fontSize }}
    >
      {children}
    </div>
  );
}
