import type { ReactNode } from 'react';
import type { ShareLink } from '../../../contract/share-links';
import { Copyable } from '../../ui/Copyable';
import { paths } from '../../ui/paths';
import { messages } from './messages';

const LOCAL = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|$)/;

function embedCode(address: string, title: string): string {
  const frame = document.createElement('iframe');
  const attributes = { src: address, title, width: '100%', height: '720', style: 'border: 0' };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  return frame.outerHTML;
}

export function LinkAddresses({ link, title }: { link: ShareLink; title: string }): ReactNode {
  const { origin = location.origin } = link;
  const token = link.token ?? '';
  return (
    <div className="stack">
      <Copyable
        autoFocus
        label={messages.link}
        text={`${origin}${paths.shared}/${token}`}
        help={LOCAL.test(origin) ? messages.thisComputer : undefined}
      />
      <Copyable
        label={messages.embed}
        text={embedCode(`${origin}${paths.embed}/${token}`, title)}
      />
    </div>
  );
}
