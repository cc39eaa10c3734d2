import type { ReactNode } from 'react';
import { CELL_NAMES } from '../../../../contract/raw-checks';
import type { Change } from '../../../../contract/raw-documents';
import { DataTable, type Column } from '../../../ui/DataTable';
import { formatMoment } from '../../../ui/moments';
import { useUser } from '../../../ui/user';
import { Folded } from '../Section';
import { scanMessages as messages } from './messages';
import type { Review } from './review';

const NAMES = new Map(
  Object.entries({
    ...CELL_NAMES,
    kind: messages.kind,
    leftOut: messages.leftOut,
    line: messages.line,
  }),
);

function valueOf({ column }: Change, text: string): ReactNode {
  if (text === '') return <span className="muted">{messages.nothing}</span>;
  return <bdi>{column === 'leftOut' ? messages.yesNo.get(text) : text}</bdi>;
}

/** What people changed in one document, with what had been read. */
export function Corrections({ review, changes }: { review: Review; changes: Change[] }): ReactNode {
  const { timeZone } = useUser().organisation;
  const own = changes.filter(({ document }) => document === review.document.id);
  if (own.length === 0) return null;
  const nameOf = ({ owner, column }: Change): string => {
    const name = NAMES.get(column) ?? column;
    const line = review.lines.findIndex(({ id }) => id === owner) + 1;
    return line > 0 && column !== 'line' ? messages.inLine(name, line) : name;
  };
  const columns: Column<Change>[] = [
    { title: messages.what, cell: nameOf },
    { title: messages.was, cell: (change) => valueOf(change, change.from) },
    { title: messages.now, cell: (change) => valueOf(change, change.to) },
    {
      title: messages.by,
      cell: ({ by, at }) => (
        <>
          <bdi>{by}</bdi>
          <span className="cell-note muted">
            <bdi>{formatMoment(at, timeZone)}</bdi>
          </span>
        </>
      ),
    },
  ];
  const title = messages.changes(own.length);
  return (
    <Folded title={title}>
      <DataTable label={title} columns={columns} rows={own} />
    </Folded>
  );
}
