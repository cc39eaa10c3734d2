import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import type { ImportPreview } from '../../../../contract/user-import';
import type { Column } from '../../../ui/DataTable';
import { PROBLEM_COLUMNS, RowPreview } from '../../../ui/RowPreview';
import { messages } from '../messages';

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
      <RowPreview title={messages.leftOut(leftOut)} columns={PROBLEM_COLUMNS} rows={problems} />
      <RowPreview title={messages.ready(people.length)} columns={PEOPLE_COLUMNS} rows={people} />
    </>
  );
}
