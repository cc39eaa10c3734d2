import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from './DataTable';
import { messages } from './messages';
import { Pager } from './Pager';

const FEW = 5;

interface RowPreviewProps<Row> {
  title: string;
  columns: Column<Row>[];
  rows: Row[];
}

/** Some of a file's rows, a few at a time. Nothing when there are none. */
export function RowPreview<Row>({ title, columns, rows }: RowPreviewProps<Row>): ReactNode {
  const [paging, setPaging] = useState({ page: 1, pageSize: FEW });
  const { page, pageSize } = paging;
  if (rows.length === 0) return null;
  const shown = rows.slice((page - 1) * pageSize, page * pageSize);
  return (
    <section className="row-preview">
      <h3>{title}</h3>
      <div className="card">
        <DataTable label={title} columns={columns} rows={shown} />
        {rows.length > FEW && <Pager {...paging} total={rows.length} onChange={setPaging} />}
      </div>
    </section>
  );
}

export const PROBLEM_COLUMNS: Column<{ row: number; column: string; reason: string }>[] = [
  { title: messages.row, cell: ({ row }) => row },
  { title: messages.column, cell: ({ column }) => column },
  { title: messages.problem, cell: ({ reason }) => <bdi>{reason}</bdi> },
];
