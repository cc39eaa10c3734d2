import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useState } from 'react';
import { DEFAULT_RANGE } from 'tessera-esg/registry';
import { isDatePick } from '../../../contract/scope';
import {
  subscriptionsApi,
  type KeptPick,
  type Person,
  type Settings,
  type Subscription,
} from '../../../contract/subscriptions';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { usePicks } from '../dashboard';
import { useActiveRange } from '../date-range';
import { messages } from './messages';

export type Kind = 'summary' | 'alert';

export const kindOf = ({ watch }: Settings): Kind => (watch ? 'alert' : 'summary');

export interface Editing {
  kind: Kind;
  stored?: Subscription;
}

export interface EditorProps {
  viewId: number;
  stored?: Subscription;
  onDone: () => void;
}

/** What summaries and alerts have in common. */
export interface Draft {
  dateRange: string;
  filters: KeptPick[];
  people: Person[];
}

/** The reader's filters, but for dates that they clicked on, which would never move on. */
export function useShownFilters(): KeptPick[] {
  const [picks] = usePicks();
  return [...picks].flatMap(([tag, all]) =>
    all
      .filter((pick) => !isDatePick(pick))
      .map(({ label, filter, from }) => ({ label, filter, from, tag: tag || undefined })),
  );
}

/** A new one starts from what the reader is looking at. */
export function useDraft(stored?: Subscription): [Draft, (changes: Partial<Draft>) => void] {
  const { id, displayName: name, email } = useUser();
  const { choice } = useActiveRange();
  const shown = useShownFilters();
  const [draft, setDraft] = useState<Draft>({
    dateRange: stored?.dateRange ?? (typeof choice === 'string' ? choice : DEFAULT_RANGE),
    filters: stored?.filters ?? shown,
    people: stored?.recipients ?? [{ id, name, email }],
  });
  return [draft, (changes) => setDraft({ ...draft, ...changes })];
}

type Own = Pick<Settings, 'schedule' | 'watch'>;

export function useSave(
  { viewId, stored, onDone }: EditorProps,
  { people, ...showing }: Draft,
): UseMutationResult<Subscription, Error, Own> {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  return useMutation({
    mutationFn(own: Own) {
      const body = { ...showing, ...own, recipients: people.map(({ id }) => id) };
      if (!stored) return api(subscriptionsApi.create, { params: { id: viewId }, body });
      // Saving mends whatever paused it, but leaves a pause that its owner chose.
      const paused = stored.problem ? false : undefined;
      return api(subscriptionsApi.update, { params: { id: stored.id }, body: { ...body, paused } });
    },
    async onSuccess(saved) {
      await refresh(subscriptionsApi.list);
      notices.success(messages.saved[kindOf(saved)]);
      onDone();
    },
  });
}
