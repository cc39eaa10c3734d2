import { AnchorButton, Button, Callout, InputGroup } from '@blueprintjs/core';
import { Download } from '@blueprintjs/icons';
import { useState, type FormEvent, type ReactNode } from 'react';
import { NO_VALUE } from 'tessera-esg/registry';
import { urlOf } from '../../../contract/client';
import type { CellEdit } from '../../../contract/data-set-corrections';
import { dataSetMessages, dataSetsApi } from '../../../contract/data-sets';
import { DataTable, type Column } from '../../ui/DataTable';
import { correctionMessages } from './correction-messages';
import type { FormProps, StepProps } from './MappingStep';
import { messages } from './messages';
import { Section } from './Section';
import { useEdit } from './use-steps';

interface Problem extends Omit<CellEdit, 'value'> {
  reason: string;
  value?: string;
}

const keyOf = ({ sheet, row, column }: Omit<CellEdit, 'value'>): string =>
  `${sheet}\n${row}\n${column}`;

export function RejectedRows({ status, reading }: Omit<StepProps, 'onCancel'>): ReactNode {
  const download = urlOf(dataSetsApi.downloadRejected, { params: { id: status.id } });
  return <RejectedCells {...{ status, reading, download }} edit={useEdit(status)} />;
}

type CellsProps = Omit<FormProps, 'onCancel'> & { download?: string };

/** Why each row was rejected. Until the file is confirmed, the cells at fault can be corrected. */
export function RejectedCells({ status, reading, edit, download }: CellsProps): ReactNode {
  const [edits, setEdits] = useState<Record<string, CellEdit>>({});
  const { rejected, rejectedRows } = reading;
  if (rejected === 0) return null;

  const problems = rejectedRows.flatMap(({ problems: own, ...place }): Problem[] =>
    own.map((problem) => ({ ...place, ...problem })),
  );
  const editable =
    status.processState === 'pending_confirmation' &&
    problems.some(({ value }) => value !== undefined);
  const corrections = problems.flatMap((problem) => {
    const typed = edits[keyOf(problem)];
    return typed && typed.value !== problem.value ? [typed] : [];
  });
  const cellInput = (problem: Problem): ReactNode => {
    const { sheet, row, column, value } = problem;
    return (
      value !== undefined && (
        <InputGroup
          className="correction-input"
          dir="auto"
          maxLength={500}
          aria-label={correctionMessages.cell(column, messages.place(row, sheet))}
          value={edits[keyOf(problem)]?.value ?? value}
          onValueChange={(typed) =>
            setEdits({ ...edits, [keyOf(problem)]: { sheet, row, column, value: typed } })
          }
        />
      )
    );
  };
  const columns: Column<Problem>[] = [
    { title: messages.row, cell: ({ row, sheet }) => <bdi>{messages.place(row, sheet)}</bdi> },
    { title: messages.column, minor: true, cell: ({ column }) => <bdi>{column || NO_VALUE}</bdi> },
    { title: messages.reason, cell: ({ reason }) => <bdi>{reason}</bdi> },
    ...(editable ? [{ title: correctionMessages.correctTo, cell: cellInput }] : []),
  ];
  const apply = (event: FormEvent): void => {
    event.preventDefault();
    if (corrections.length > 0) edit.mutate({ corrections });
  };
  const help = [
    `${dataSetMessages.invalidRecords}${editable ? correctionMessages.orHere : '.'}`,
    rejected > rejectedRows.length ? messages.firstOf(rejectedRows.length, rejected) : '',
  ];
  return (
    <Section
      title={messages.rejectedRows}
      help={help.join(' ')}
      tone="bad"
      action={
        download && (
          <AnchorButton
            role="link"
            icon={<Download />}
            text={messages.downloadRejected}
            href={download}
            download
          />
        )
      }
    >
      <form onSubmit={apply}>
        <DataTable label={messages.reason} rows={problems} rowKey={keyOf} columns={columns} />
        {editable && (
          <div className="correction-actions">
            {edit.error && (
              <Callout intent="danger" icon={null} compact role="alert">
                {edit.error.message}
              </Callout>
            )}
            <Button
              type="submit"
              text={correctionMessages.apply(corrections.length)}
              disabled={corrections.length === 0}
              loading={edit.isPending}
            />
          </div>
        )}
      </form>
    </Section>
  );
}
