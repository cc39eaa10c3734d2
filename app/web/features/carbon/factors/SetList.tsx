import { Button, Tag } from '@blueprintjs/core';
import { Trash } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import type { SetInUse } from '../../../../contract/factor-api';
import { setTitle } from '../../../../contract/factors';
import { DataTable, type Column } from '../../../ui/DataTable';
import { factorWords as words } from './messages';
import { TwoLines } from './Section';

interface Props {
  sets: SetInUse[];
  /** Left out for someone who may only read. */
  onRemove?: (set: SetInUse) => void;
}

export function SetList({ sets, onRemove }: Props): ReactNode {
  const columns: Column<SetInUse>[] = [
    {
      title: words.set,
      cell: (set) => (
        <div className="row factor-set">
          <bdi>{setTitle(set)}</bdi>
          <Tag minimal round intent={set.replaced ? 'warning' : 'none'}>
            {set.replaced ? words.replaced : words.kinds[set.kind]}
          </Tag>
          {set.licence && <bdi className="factor-note factor-licence">{set.licence}</bdi>}
        </div>
      ),
    },
    {
      title: words.publisher,
      minor: true,
      cell: (set) => <TwoLines main={set.publisher ?? words.ownPublisher} note={set.licence} />,
    },
    {
      title: words.factors,
      align: 'end',
      cell: ({ factors, blanks }) => (
        <TwoLines main={words.count(factors)} note={blanks > 0 && words.blanks(blanks)} />
      ),
    },
  ];
  if (onRemove && sets.some(({ kind }) => kind !== 'starter')) {
    columns.push({
      title: words.actions,
      hideTitle: true,
      align: 'end',
      cell: (set) =>
        set.kind !== 'starter' && (
          <Button
            variant="minimal"
            icon={<Trash />}
            aria-label={words.remove(setTitle(set))}
            onClick={() => onRemove(set)}
          />
        ),
    });
  }
  return (
    <div className="card factor-table">
      <DataTable label={words.sets} columns={columns} rows={sets} rowKey={({ id }) => id} />
    </div>
  );
}
