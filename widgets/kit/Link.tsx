import type { AnchorHTMLAttributes, MouseEvent, ReactNode } from 'react';
import { isAppPath, type WidgetViewProps } from 'tessera-esg/registry';

interface Props extends AnchorHTMLAttributes<HTMLAnchorElement> {
  href: string;
  emit: WidgetViewProps['emit'];
}

/** A path opens in place, through the host. A web address opens in a new tab. */
export function Link({ emit, ...anchor }: Props): ReactNode {
  if (!isAppPath(anchor.href)) return <a {...anchor} target="_blank" rel="noopener noreferrer" />;
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    emit({ type: 'navigate', to: anchor.href });
  }
  return <a {...anchor} onClick={follow} />;
}
