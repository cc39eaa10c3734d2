import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { formatDate, todayIn } from 'tessera-esg/registry';
import type { Correction } from '../../../contract/data-set-corrections';
import { DataTable, type Column } from '../../ui/DataTable';
import { useServices } from '../../ui/services';
import { useUser } from '../../ui/user';
import { correctionMessages as words } from './correction-messages';
import type { StepProps } from './MappingStep';
import { messages } from './messages';
import { Section } from './Section';
import { useEdit } from './use-steps';

const shown = (text: string): ReactNode =>
  text ? <bdi>{text}</bdi> : <span className="muted">{words.empty}</span>;

/** The cells that count differently from the file, with what they held and who changed them. */
export function Corrections({ status, reading }: Omit<StepProps, 'onCancel'>): ReactNode {
  const { timeZone } = useUser().organisation;
  const { notices } = useServices();
  const edit = useEdit(status);
  const { corrections = [] } = reading;
  if (corrections.length === 0) return null;

  const placeOf = ({ row, sheet }: Correction): string =>
    messages.place(row, reading.sheet ? undefined : sheet);
  const undo: Column<Correction> = {
    title: messages.actions,
    hideTitle: true,
    align: 'end',
    cell: (correction) => {
      const { sheet, row, column } = correction;
      const corrections = [{ sheet, row, column, value: null }];
      const onError = (error: Error): void => notices.error(error.message);
      return (
        <Button
          variant="minimal"
          size="small"
          text={words.undo}
          aria-label={words.undoOf(column, placeOf(correction))}
          onClick={() => edit.mutate({ corrections }, { onError })}
        />
      );
    },
  };
  const columns: Column<Correction>[] = [
    { title: messages.row, cell: (correction) => <bdi>{placeOf(correction)}</bdi> },
    { title: messages.column, minor: true, cell: ({ column }) => <bdi>{column}</bdi> },
    { title: words.was, cell: ({ was }) => shown(was) },
    { title: words.now, cell: ({ value }) => shown(value) },
    {
      title: words.by,
      minor: true,
      cell: ({ by, at }) => <bdi>{`${by}, ${formatDate(todayIn(timeZone, new Date(at)))}`}</bdi>,
    },
    ...(status.processState === 'pending_confirmation' ? [undo] : []),
  ];
  return (
    <Section title={words.title} help={words.help}>
      <DataTable label={words.cells} columns={columns} rows={corrections} />
    </Section>
  );
}
