import { useMutation } from '@tanstack/react-query';
import { ApiError } from '../../../contract/client';
import { viewsApi, type View } from '../../../contract/views';
import { useServices } from '../../ui/services';
import { fromDraft, titleProblem } from './draft';
import { messages } from './messages';
import type { BuilderStore } from './store';

interface Saving {
  saving: boolean;
  /** Someone else saved first, and the user has yet to decide. */
  conflict: boolean;
  save: () => void;
  replaceTheirs: () => void;
  keepEditing: () => void;
}

const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

export function useSave(store: BuilderStore, onSaved: (view: View) => void): Saving {
  const { api, notices } = useServices();
  const mutation = useMutation({
    async mutationFn(replace: boolean) {
      const view = fromDraft(store.getState().draft);
      const { viewId: id, page } = view;
      const latest = (): Promise<View> =>
        page ? api(viewsApi.page, { params: { page } }) : api(viewsApi.get, { params: { id } });
      const { revision } = replace ? await latest() : view;
      return api(viewsApi.update, { params: { id }, body: { ...view, revision } });
    },
    onSuccess({ data }) {
      notices.success(messages.saved);
      onSaved(data);
    },
    onError(error) {
      if (statusOf(error) !== 409)
        notices.error(statusOf(error) === 400 ? error.message : messages.notSaved);
    },
  });

  return {
    saving: mutation.isPending,
    conflict: statusOf(mutation.error) === 409,
    save() {
      const { draft, select } = store.getState();
      for (const key of Object.keys(draft.charts).reverse()) {
        const problem = titleProblem(draft, key);
        if (!problem) continue;
        select(key);
        return notices.error(problem);
      }
      mutation.mutate(false);
    },
    replaceTheirs: () => mutation.mutate(true),
    keepEditing: mutation.reset,
  };
}
