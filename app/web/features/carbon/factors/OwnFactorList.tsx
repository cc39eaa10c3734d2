import { Button } from '@blueprintjs/core';
import { Edit, Trash } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { OwnFactor } from '../../../../contract/factors';
import { DataTable, type Column } from '../../../ui/DataTable';
import { FIRST_PAGE, Pager } from '../../../ui/Pager';
import { scopeColumn, valueColumn } from './columns';
import { factorWords as words } from './messages';
import { TwoLines } from './Section';

interface Props {
  factors: OwnFactor[];
  /** Left out for someone who may only read. */
  actions?: { edit: (factor: OwnFactor) => void; remove: (factor: OwnFactor) => void };
}

export const ownTitle = ({ name, year }: OwnFactor): string => (year ? `${name} ${year}` : name);

export function OwnFactorList({ factors, actions }: Props): ReactNode {
  const [paging, setPaging] = useState(FIRST_PAGE);
  if (factors.length === 0) return <p className="card muted factor-none">{words.noOwn}</p>;

  const { pageSize } = paging;
  const page = Math.min(paging.page, Math.ceil(factors.length / pageSize));
  const rows = factors
    .toSorted((a, b) => a.name.localeCompare(b.name) || (b.year ?? 0) - (a.year ?? 0))
    .slice((page - 1) * pageSize, page * pageSize);
  const columns: Column<OwnFactor>[] = [
    { title: words.factor, cell: (own) => <TwoLines main={own.name} note={own.reference} /> },
    scopeColumn,
    { title: words.year, cell: ({ year }) => year ?? words.anyYear },
    valueColumn,
  ];
  if (actions) {
    columns.push({
      title: words.actions,
      hideTitle: true,
      align: 'end',
      cell: (own) => (
        <div className="row actions factor-actions">
          <Button
            variant="minimal"
            icon={<Edit />}
            aria-label={words.edit(ownTitle(own))}
            onClick={() => actions.edit(own)}
          />
          <Button
            variant="minimal"
            icon={<Trash />}
            aria-label={words.remove(ownTitle(own))}
            onClick={() => actions.remove(own)}
          />
        </div>
      ),
    });
  }
  return (
    <div className="card factor-table">
      <DataTable
        label={words.own}
        columns={columns}
        rows={rows}
        rowKey={({ id, year }) => `${year} ${id}`}
      />
      {factors.length > FIRST_PAGE.pageSize && (
        <Pager page={page} pageSize={pageSize} total={factors.length} onChange={setPaging} />
      )}
    </div>
  );
}
