import { useMutation } from '@tanstack/react-query';
import { ApiError, type Client } from '../../../../contract/client';
import { viewsApi, type View } from '../../../../contract/views';
import { useServices } from '../../../ui/services';
import { fromDraft, titleProblem, toDraft, type Draft } from '../draft';
import { messages } from '../messages';
import type { BuilderStore } from '../store';
import type { Clash, Versions } from './clash';
import { merge, type Choices } from './merge';

export interface Disagreement {
  drafts: Versions<Draft>;
  clashes: Clash[];
}

type Outcome = { saved: View; merged: boolean } | { disagreement: Disagreement };

interface Saving {
  saving: boolean;
  /** Someone else changed the same things, and the user has yet to choose. */
  disagreement?: Disagreement;
  /** Someone else deleted the view. */
  gone: boolean;
  save: (choices?: Choices) => void;
  keepEditing: () => void;
}

const MOST_MERGES = 5;
const statusOf = (error: unknown): number => (error instanceof ApiError ? error.status : 0);

/** The draft itself stays as it is, so that an undo can never take the other's work out. */
async function saveMerging(
  api: Client,
  base: Draft,
  mine: Draft,
  choices: Choices,
): Promise<Outcome> {
  const { viewId: id, page } = mine;
  let next = mine;
  for (let merges = 0; ; merges++) {
    try {
      const { data } = await api(viewsApi.update, { params: { id }, body: fromDraft(next) });
      return { saved: data, merged: merges > 0 };
    } catch (error) {
      if (statusOf(error) !== 409 || merges === MOST_MERGES) throw error;
    }
    const latest = await (page
      ? api(viewsApi.page, { params: { page } })
      : api(viewsApi.get, { params: { id } }));
    const drafts = { base, mine, theirs: toDraft(latest) };
    const { merged, clashes } = merge(drafts, choices);
    if (clashes.some((clash) => !choices[clash.id])) return { disagreement: { drafts, clashes } };
    next = merged;
  }
}

export function useSave(store: BuilderStore, onSaved: (view: View) => void): Saving {
  const { api, notices } = useServices();
  const mutation = useMutation({
    mutationFn(choices: Choices) {
      const { base, draft } = store.getState();
      return saveMerging(api, base, draft, choices);
    },
    onSuccess(outcome) {
      if (!('saved' in outcome)) return;
      notices.success(outcome.merged ? messages.savedMerged : messages.saved);
      onSaved(outcome.saved);
    },
    onError(error) {
      const status = statusOf(error);
      if (status === 400) notices.error(error.message);
      else if (status === 0) notices.error(`${messages.notSaved} ${messages.keptHere}`);
      else if (status !== 404) notices.error(messages.notSaved);
    },
  });

  const { data } = mutation;
  return {
    saving: mutation.isPending,
    disagreement: data && 'disagreement' in data ? data.disagreement : undefined,
    gone: statusOf(mutation.error) === 404,
    save(choices = {}) {
      if (mutation.isPending) return;
      const { draft, select } = store.getState();
      for (const key of Object.keys(draft.charts).reverse()) {
        const problem = titleProblem(draft, key);
        if (!problem) continue;
        select(key);
        store.setState({ focus: {} });
        return notices.error(problem);
      }
      mutation.mutate(choices);
    },
    keepEditing: mutation.reset,
  };
}
