import { useCallback, useEffect, useRef, useState } from 'react';
import { breakpointAt, isArranged } from 'tessera-esg/registry';
import { sameValue } from '../../../../contract/suggestions';
import type { View } from '../../../../contract/views';
import { useServices } from '../../../ui/services';
import { useKeptDraft } from '../../drafts';
import { fromDraft, restore, toDraft } from '../draft';
import { createBuilderStore, type BuilderStore } from '../store';

interface OpenDraft {
  store: BuilderStore;
  isUnsaved: () => boolean;
  /** The edits were saved or given up, so nothing is kept from now on. */
  close: () => void;
}

/** Opens a view for editing, with any edits that this browser kept, and keeps every further one. */
export function useDraft(view: View): OpenDraft {
  const { notices } = useServices();
  const kept = useKeptDraft(view.viewId);
  const closed = useRef(false);
  const [store] = useState(() => {
    const { base = view, edited } = kept.read() ?? {};
    const start = toDraft(base);
    const here = breakpointAt(innerWidth);
    // A laptop shows the desktop layout until it has its own, so that is the one to edit.
    const breakpoint = here === 'md' && !isArranged(start.charts, here) ? 'lg' : here;
    const opened = createBuilderStore(start, breakpoint, notices.error);
    if (edited) opened.getState().edit((draft) => restore(draft, edited));
    return opened;
  });

  const isUnsaved = useCallback(() => {
    const { base, draft } = store.getState();
    return !closed.current && !sameValue(base, draft);
  }, [store]);

  useEffect(() => {
    function keep(): void {
      const { base, draft } = store.getState();
      const editedAt = new Date().toISOString();
      if (isUnsaved()) kept.write({ base: fromDraft(base), edited: fromDraft(draft), editedAt });
    }
    const stop = store.subscribe(({ draft }, before) => {
      if (draft === before.draft) return;
      if (isUnsaved()) keep();
      else kept.clear();
    });
    // Another tab may have saved, and cleared what was kept.
    addEventListener('pagehide', keep);
    return () => {
      stop();
      removeEventListener('pagehide', keep);
    };
  }, [store, kept, isUnsaved]);

  const close = useCallback(() => {
    closed.current = true;
    kept.clear();
  }, [kept]);
  return { store, isUnsaved, close };
}
