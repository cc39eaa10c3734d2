import { Document, FolderOpen, Headset, Video } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { ContentItem } from '../../../contract/content';
import { Cover } from '../media';

const ICONS = { ARTICLE: Document, TEXT: Document, VIDEO: Video, PODCAST: Headset };

/** An item's image, or else the sign of its type. */
export function ItemCover({ item }: { item: ContentItem }): ReactNode {
  const Icon = item.kind === 'container' ? FolderOpen : ICONS[item.type];
  return <Cover src={item.imageUrl} icon={<Icon size={20} />} />;
}
