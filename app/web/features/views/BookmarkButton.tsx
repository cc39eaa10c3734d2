import { Button, type ButtonProps } from '@blueprintjs/core';
import { Star, StarEmpty } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { viewsApi, type View } from '../../../contract/views';
import { useServices } from '../../ui/services';
import { useCan } from '../../ui/user';
import { messages } from './messages';
import { useViewChange } from './use-view-change';

type Props = Pick<ButtonProps, 'size' | 'variant'> & {
  view: Pick<View, 'viewId' | 'viewTitle' | 'bookmarked'>;
};

export function BookmarkButton({ view, ...look }: Props): ReactNode {
  const { api } = useServices();
  const { viewId: id, viewTitle, bookmarked } = view;
  const toggle = useViewChange({
    run: () => api(viewsApi.bookmark, { params: { id }, body: { bookmarked: !bookmarked } }),
    done: bookmarked ? messages.unbookmarked : messages.bookmarked,
    failed: messages.notBookmarked,
  });
  if (!useCan('insights_reports_read')) return null;
  return (
    <Button
      {...look}
      className="bookmark-button"
      icon={bookmarked ? <Star /> : <StarEmpty />}
      title={bookmarked ? messages.unbookmark : messages.bookmark}
      aria-label={messages.bookmarkNamed(viewTitle)}
      aria-pressed={bookmarked}
      onClick={() => toggle.isPending || toggle.mutate()}
    />
  );
}
