import { Callout, Spinner } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { summaryOf, type SupplierEntry } from '../../../../contract/supplier-entries';
import type { CheckedEntries } from '../../../../contract/suppliers';
import type { Column } from '../../../ui/DataTable';
import { PROBLEM_COLUMNS, RowPreview } from '../../../ui/RowPreview';
import { DropZone } from '../../data-sets';
import { messages } from '../messages';

const COLUMNS: Column<SupplierEntry>[] = [
  { title: messages.row, minor: true, cell: ({ row }) => row },
  { title: messages.name, cell: ({ name }) => <bdi>{name}</bdi> },
  { title: messages.email, cell: ({ email }) => <bdi>{email}</bdi> },
  { title: messages.sector, minor: true, cell: ({ sector }) => <bdi>{sector}</bdi> },
  { title: messages.region, minor: true, cell: ({ region }) => <bdi>{region}</bdi> },
];

interface EntryFileProps {
  checked?: CheckedEntries;
  isChecking: boolean;
  onFile: (file: File) => void;
}

export function EntryFile({ checked, isChecking, onFile }: EntryFileProps): ReactNode {
  if (isChecking) {
    return (
      <div className="state" role="status">
        <Spinner size={28} intent="primary" aria-label={messages.checking} />
        <p className="muted">{messages.checking}</p>
      </div>
    );
  }
  if (!checked) {
    return (
      <DropZone
        title={messages.dropFile}
        help={messages.dropHelp}
        accept=".csv,.txt,.tsv,.xlsx"
        onFiles={([file]) => file && onFile(file)}
      />
    );
  }
  const { suppliers, problems, ignored } = checked;
  const advice = messages.correct + (suppliers.length > 0 ? messages.orSendRest : '.');
  const notes = [
    ...(problems.length > 0 ? [summaryOf(problems), advice] : []),
    ...(ignored.length > 0 ? [messages.ignored(ignored)] : []),
  ];
  const invalid = new Set(problems.map(({ row }) => row)).size;
  return (
    <>
      {notes.length > 0 && (
        <Callout intent="warning" icon={null} compact role="status">
          {notes.join(' ')}
        </Callout>
      )}
      <RowPreview title={messages.invalid(invalid)} columns={PROBLEM_COLUMNS} rows={problems} />
      <RowPreview title={messages.ready(suppliers.length)} columns={COLUMNS} rows={suppliers} />
    </>
  );
}
