import type { QueryClient } from '@tanstack/react-query';
import type { User } from '../../../contract/accounts';
import { queryApi } from '../../../contract/query';
import { viewsApi, type View } from '../../../contract/views';
import type { Services } from '../../ui/services';
import { callKey } from '../../ui/use-call';
import { askAhead } from '../dashboard';
import { viewRangeAt } from '../date-range';
import { previewedAt } from '../supplier-views';

/** A view is read afresh at each opening, unless it has only just been read for that opening. */
export const VIEW_CALL = { gcTime: 0, staleTime: 1000 };

export function viewKey({ page, viewId }: View): unknown[] {
  return page
    ? callKey(viewsApi.page, { params: { page } })
    : callKey(viewsApi.get, { params: { id: viewId } });
}

/** Hands the view to its screen, which must render in this same task, and asks for its figures. */
export function openViewAhead(
  services: Services,
  cache: QueryClient,
  { today, organisation: { fiscalYearStart } }: User,
  view: View,
): void {
  const queryKey = viewKey(view);
  cache.getQueryCache().build(cache, { queryKey, ...VIEW_CALL });
  cache.setQueryData(queryKey, view);

  const search = new URLSearchParams(location.search);
  if (search.has('edit') || previewedAt(search)) return;
  const usual = services.preferences.getState().range;
  const range = viewRangeAt(search, view.dateRange, usual, { today, fiscalYearStart });
  // First, or a change that came just after the answers would go unnoticed.
  void cache.prefetchQuery({
    queryKey: callKey(queryApi.version, {}),
    queryFn: () => services.api(queryApi.version, {}),
    gcTime: 0,
  });
  askAhead(services, cache, view, range, search);
}
