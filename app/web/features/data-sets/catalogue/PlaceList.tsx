import { HTMLSelect } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import {
  catalogueApi,
  PLACE_KINDS,
  type PlaceKind,
  type Spelt,
} from '../../../../contract/catalogue';
import type { Column } from '../../../ui/DataTable';
import { ServerList } from '../../../ui/ServerList';
import { optionsOf } from '../options';
import { nameColumn, rowButton } from './cells';
import { Duplicates } from './Duplicates';
import { MergeDialog } from './MergeDialog';
import { catalogueMessages as messages } from './messages';

export function PlaceList({ writes }: { writes: boolean }): ReactNode {
  const [kind, setKind] = useState<PlaceKind>('location');
  const [merging, setMerging] = useState<Spelt>();
  const action: Column<Spelt> = {
    title: messages.merge,
    hideTitle: true,
    align: 'end',
    cell: (row) => rowButton(messages.merge, messages.mergeNamed(row.name), () => setMerging(row)),
  };
  return (
    <>
      {writes && <Duplicates kind={kind} />}
      <ServerList
        label={messages.kinds[kind]}
        endpoint={catalogueApi.listNames}
        read={(page) => page}
        columns={[nameColumn(messages.name), ...(writes ? [action] : [])]}
        rowKey={({ id }) => id}
        filter={{ kind }}
        controls={
          <HTMLSelect
            aria-label={messages.kind}
            options={optionsOf(messages.kinds)}
            value={kind}
            onChange={({ target }) =>
              setKind(PLACE_KINDS.find((each) => each === target.value) ?? kind)
            }
          />
        }
        empty={null}
      />
      {merging && <MergeDialog kind={kind} kept={merging} onClose={() => setMerging(undefined)} />}
    </>
  );
}
