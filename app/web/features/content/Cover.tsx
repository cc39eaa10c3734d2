import { Document, FolderOpen, Headset, Video } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { ContentItem } from '../../../contract/content';

const ICONS = { ARTICLE: Document, TEXT: Document, VIDEO: Video, PODCAST: Headset };

/** An item's image, or else the sign of its type. */
export function Cover({ item }: { item: ContentItem }): ReactNode {
  if (item.imageUrl) {
    return <img className="content-cover" src={item.imageUrl} alt="" loading="lazy" />;
  }
  const Icon = item.kind === 'container' ? FolderOpen : ICONS[item.type];
  return (
    <span className="content-cover">
      <Icon size={20} />
    </span>
  );
}
