import { Callout } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { ImportPreview, ImportProblem } from '../../../../contract/user-import';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Pager } from '../../../ui/Pager';
import { messages } from '../messages';

const PROBLEM_COLUMNS: Column<ImportProblem>[] = [
  { title: messages.row, cell: ({ row }) => row },
  { title: messages.column, cell: ({ column }) => column },
  { title: messages.problem, cell: ({ reason }) => <bdi>{reason}</bdi> },
];

const PEOPLE_COLUMNS: Column<ImportPreview['people'][number]>[] = [
  { title: messages.row, minor: true, cell: ({ row }) => row },
  { title: messages.name, minor: true, cell: ({ name }) => <bdi>{name}</bdi> },
  { title: messages.email, cell: ({ email }) => <bdi>{email}</bdi> },
  { title: messages.groups, minor: true, cell: ({ groups }) => <bdi>{groups.join(', ')}</bdi> },
  {
    title: messages.data,
    cell: ({ limits }) => <bdi>{limits.join(', ') || messages.allData}</bdi>,
  },
];

const FEW = 5;

function Paged<Row>(props: { title: string; columns: Column<Row>[]; rows: Row[] }): ReactNode {
  const { title, columns, rows } = props;
  const [paging, setPaging] = useState({ page: 1, pageSize: FEW });
  const { page, pageSize } = paging;
  if (rows.length === 0) return null;
  const shown = rows.slice((page - 1) * pageSize, page * pageSize);
  return (
    <section className="import-table">
      <h3>{title}</h3>
      <div className="card">
        <DataTable label={title} columns={columns} rows={shown} />
        {rows.length > FEW && <Pager {...paging} total={rows.length} onChange={setPaging} />}
      </div>
    </section>
  );
}

export function ImportPreviewTables({ preview }: { preview: ImportPreview }): ReactNode {
  const { people, problems, ignored } = preview;
  const leftOut = new Set(problems.map(({ row }) => row)).size;
  const notes = [
    ...(leftOut > 0 ? [people.length > 0 ? messages.leftOutHelp : messages.allLeftOut] : []),
    ...(ignored.length > 0 ? [messages.ignored(ignored)] : []),
  ];
  return (
    <>
      {notes.length > 0 && (
        <Callout intent="warning" icon={null} compact role="status">
          {notes.join(' ')}
        </Callout>
      )}
      <Paged title={messages.leftOut(leftOut)} columns={PROBLEM_COLUMNS} rows={problems} />
      <Paged title={messages.ready(people.length)} columns={PEOPLE_COLUMNS} rows={people} />
    </>
  );
}
