import { Button, Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { catalogueApi, type Duplicate, type NamedKind } from '../../../../contract/catalogue';
import { useCall } from '../../../ui/use-call';
import { Folded } from '../Section';
import { catalogueMessages as messages } from './messages';
import { useMerge } from './use-merge';

/** Names that may be spellings of one thing. It stays shut, since some look-alikes are different things. */
export function Duplicates({ kind }: { kind: NamedKind }): ReactNode {
  const pairs = useCall(catalogueApi.listDuplicates, { params: { kind } }).data?.items ?? [];
  const merge = useMerge(kind);
  if (pairs.length === 0) return null;
  const keeping = (pair: Duplicate): ReactNode => (
    <Button
      size="small"
      text={<bdi>{messages.keep(pair.into.name)}</bdi>}
      disabled={merge.isPending}
      onClick={() => merge.mutate(pair)}
    />
  );
  return (
    <div className="duplicates">
      <Folded title={messages.duplicates(pairs.length)}>
        <div className="upload-body stack">
          <p className="muted">
            <bdi>{`${messages.keepHelp} ${kind === 'indicator' ? '' : messages.mergeWidens}`}</bdi>
          </p>
          {merge.error && (
            <Callout intent="danger" icon={null} compact role="alert">
              {merge.error.message}
            </Callout>
          )}
          <ul className="name-list">
            {pairs.map(({ from, into }) => (
              <li key={from.id}>
                <span>
                  <bdi className="cell-name">{into.name}</bdi> {messages.and}{' '}
                  <bdi className="cell-name">{from.name}</bdi>
                </span>
                <span className="row">
                  {keeping({ from, into })}
                  {keeping({ from: into, into: from })}
                </span>
              </li>
            ))}
          </ul>
        </div>
      </Folded>
    </div>
  );
}
