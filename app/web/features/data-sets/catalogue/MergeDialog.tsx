import { Button, Callout } from '@blueprintjs/core';
import { keepPreviousData, useMutation } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import {
  catalogueApi,
  type Named,
  type NamedKind,
  type Spelt,
} from '../../../../contract/catalogue';
import { Modal } from '../../../ui/Modal';
import { SearchBox } from '../../../ui/SearchBox';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import { catalogueMessages as messages } from './messages';
import { useMerge } from './use-merge';

const OFFERED = 6;

interface Props {
  kind: NamedKind;
  kept: Spelt;
  onClose: () => void;
}

/** Adds other names to one thing's spellings, and takes them away again. */
export function MergeDialog({ kind, kept, onClose }: Props): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const finder = useRef<HTMLDivElement>(null);
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const others = useCall(
    catalogueApi.listNames,
    { query: { kind, search, pageSize: OFFERED + 1 } },
    { placeholderData: keepPreviousData },
  );
  const own = useCall(catalogueApi.listNames, { query: { kind, id: kept.id } });
  const { spellings } = own.data?.items[0] ?? kept;
  const merge = useMerge(kind);
  const undo = useMutation({
    mutationFn: ({ id }: Named) => api(catalogueApi.undoMerge, { params: { kind, id } }),
    onSuccess: (_, { name }) => notices.success(messages.undone(name)),
    onSettled: () => refresh(),
  });
  const error = merge.submittedAt > undo.submittedAt ? merge.error : undo.error;
  const line = (thing: Named, text: string, label: string, act: () => void): ReactNode => (
    <li key={thing.id}>
      <bdi className="cell-name">{thing.name}</bdi>
      <Button
        size="small"
        text={text}
        aria-label={label}
        disabled={merge.isPending || undo.isPending}
        onClick={() => {
          // The button is about to go, and would take the focus with it.
          finder.current?.focus();
          act();
        }}
      />
    </li>
  );

  return (
    <Modal title={messages.mergeTitle(kept.name)} onClose={onClose} width={520}>
      <p className="muted">
        <bdi>{`${messages.mergeHelp(kept.name)} ${kind === 'indicator' ? '' : messages.mergeWidens}`}</bdi>
      </p>
      {error && (
        <Callout intent="danger" icon={null} compact role="alert">
          <bdi>{error.message}</bdi>
        </Callout>
      )}
      {spellings.length > 0 && (
        <ul className="name-list" data-merged aria-label={messages.merged}>
          {spellings.map((each) =>
            line(each, messages.undo, messages.undoNamed(each.name), () => undo.mutate(each)),
          )}
        </ul>
      )}
      <div ref={finder} tabIndex={-1} className="stack name-finder">
        <SearchBox value={typed} onChange={setTyped} label={messages.findOther(kind)} />
        <Loaded call={others}>
          {({ items }) => {
            const found = items.filter(({ id }) => id !== kept.id).slice(0, OFFERED);
            if (found.length === 0) return <p className="muted">{messages.noOthers}</p>;
            return (
              <ul className="name-list">
                {found.map((from) =>
                  line(from, messages.merge, messages.mergeInto(from.name, kept.name), () =>
                    merge.mutate({ from, into: kept }),
                  ),
                )}
              </ul>
            );
          }}
        </Loaded>
      </div>
    </Modal>
  );
}
