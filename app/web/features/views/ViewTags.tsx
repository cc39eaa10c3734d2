import { Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { View } from '../../../contract/views';
import { messages } from './messages';

export function ViewTags({ view }: { view: Pick<View, 'pinned' | 'isSupplier'> }): ReactNode {
  return [view.pinned && messages.pinnedTag, view.isSupplier && messages.supplierView].map(
    (text) =>
      text && (
        <Tag key={text} minimal round>
          {text}
        </Tag>
      ),
  );
}
