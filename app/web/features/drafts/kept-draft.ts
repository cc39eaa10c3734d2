import type { View } from '../../../contract/views';
import { useOwnStorage, type Kept } from '../../ui/own-storage';

/** Unsaved edits, with the view that they started from, so that later saves can be merged in. */
export interface KeptDraft {
  base: View;
  edited: View;
  editedAt: string;
}

export function useKeptDraft(viewId: number): Kept<KeptDraft> {
  return useOwnStorage(`draft.${viewId}`);
}
