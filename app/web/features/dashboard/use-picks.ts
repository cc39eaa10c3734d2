import { useCallback, useMemo } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import type { Pick, Picks } from '../../../contract/scope';
import { readPicks, writePicks } from './address';

const FILTER = 'filter';

export const picksAt = (search: URLSearchParams): Picks => readPicks(search.getAll(FILTER));

/** Changes the picks that go to one tag. */
export type ChangePicks = (tag: string, change: (picks: Pick[]) => Pick[]) => void;

/** The reader's picks. They live in the address, so that it can be shared and Back undoes one. */
export function usePicks(
  /** Told of the next address before anything renders for it. */
  beforeChange?: (search: URLSearchParams) => void,
): [Picks, ChangePicks] {
  const navigate = useNavigate();
  const written = JSON.stringify(useSearchParams()[0].getAll(FILTER));
  const picks = useMemo(() => readPicks(JSON.parse(written)), [written]);
  const changePicks = useCallback<ChangePicks>(
    (tag, change) => {
      // The address itself, since a render may be behind a quick second click.
      const search = new URLSearchParams(location.search);
      const before = picksAt(search);
      const after = new Map(before).set(tag, change(before.get(tag) ?? []));
      search.delete(FILTER);
      for (const each of writePicks(after)) search.append(FILTER, each);
      beforeChange?.(search);
      // At once, or a ticked box would lag behind its click.
      void navigate({ search: search.toString() }, { preventScrollReset: true, flushSync: true });
    },
    [navigate, beforeChange],
  );
  return [picks, changePicks];
}
