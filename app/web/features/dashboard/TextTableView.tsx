import { useState, type ReactNode } from 'react';
import type { TextTable } from 'tessera-esg/registry';
import { DataTable } from '../../ui/DataTable';
import { Pager } from '../../ui/Pager';

const PAGE = { page: 1, pageSize: 25 };

export function TextTableView({ title, table }: { title: string; table: TextTable }): ReactNode {
  const [paging, setPaging] = useState(PAGE);
  const { page, pageSize } = paging;
  const columns = table.columns.map((column, at) => ({
    title: column.title,
    align: column.figures ? ('end' as const) : undefined,
    cell: (row: string[]) => <bdi>{row[at]}</bdi>,
  }));
  return (
    <div className="card text-table">
      <DataTable
        label={title}
        columns={columns}
        rows={table.rows.slice((page - 1) * pageSize, page * pageSize)}
      />
      {table.rows.length > PAGE.pageSize && (
        <Pager {...paging} total={table.rows.length} onChange={setPaging} />
      )}
    </div>
  );
}
