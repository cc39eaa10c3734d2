import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '../../../ui/DataTable';
import { FIRST_PAGE, Pager } from '../../../ui/Pager';

interface Props<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  /** Said while there are no rows. */
  none: string;
}

/** A part of the book, which the page holds whole. */
export function PagedTable<Row>({ rows, none, ...table }: Props<Row>): ReactNode {
  const [paging, setPaging] = useState(FIRST_PAGE);
  if (rows.length === 0) return <p className="card muted factor-none">{none}</p>;
  const { pageSize } = paging;
  const page = Math.min(paging.page, Math.ceil(rows.length / pageSize));
  return (
    <div className="card factor-table">
      <DataTable {...table} rows={rows.slice((page - 1) * pageSize, page * pageSize)} />
      {rows.length > Math.min(pageSize, FIRST_PAGE.pageSize) && (
        <Pager page={page} pageSize={pageSize} total={rows.length} onChange={setPaging} />
      )}
    </div>
  );
}
