import { Button, Callout, Checkbox, InputGroup } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { formatRange, formatValue, NO_VALUE } from 'tessera-esg/registry';
import { nextState } from '../../../../machines/data-set-stepper';
import type { SampleRecord } from '../../../contract/data-set-preview';
import { dataSetMessages } from '../../../contract/data-sets';
import { DataTable, type Column } from '../../ui/DataTable';
import { Corrections } from './Corrections';
import { EmissionOffer } from './emissions/EmissionOffer';
import { useOffer } from './emissions/use-offer';
import { HowRead } from './HowRead';
import { LeftOut } from './LeftOut';
import type { StepProps } from './MappingStep';
import { messages } from './messages';
import { qualityMessages } from './quality/messages';
import { OVERLAPS_ID, PreviewChecks } from './quality/PreviewChecks';
import { useChecks } from './quality/use-checks';
import { RejectedRows } from './RejectedRows';
import { Section, StepActions } from './Section';
import { Counts, Totals } from './Totals';
import { useConfirm, useEdit } from './use-steps';

const SAMPLE_COLUMNS: Column<SampleRecord>[] = [
  { title: messages.row, minor: true, cell: ({ row }) => row },
  {
    title: messages.date,
    cell: ({ date, endDate, time }) => (
      <bdi>{`${formatRange([date, endDate ?? date])} ${time?.slice(0, 5) ?? ''}`}</bdi>
    ),
  },
  { title: messages.indicator, cell: ({ indicator }) => <bdi>{indicator}</bdi> },
  {
    title: messages.location,
    minor: true,
    cell: ({ location }) => <bdi>{location ?? NO_VALUE}</bdi>,
  },
  {
    title: messages.value,
    align: 'end',
    cell: ({ value, unit }) => <bdi dir="ltr">{formatValue(value, unit)}</bdi>,
  },
];

function showChoice(): void {
  const first = document.querySelector<HTMLElement>(`#${OVERLAPS_ID} input`);
  first?.focus({ preventScroll: true });
  first?.scrollIntoView({ block: 'center' });
}

type Props = StepProps & { onUnmatched: (error: Error) => void };

export function PreviewStep({ status, reading, onCancel, onUnmatched }: Props): ReactNode {
  const [skipRejected, setSkipRejected] = useState(false);
  const [description, setDescription] = useState(status.description);
  const edit = useEdit(status);
  const confirm = useConfirm(status, onUnmatched);
  const offer = useOffer(status, reading);
  const checking = useChecks(status.id, status.revision);
  const { call, decision } = checking;
  // The checks say more about a file that is here already, and offer the choice.
  const known = [...(call.data?.overlaps ?? []), call.data?.replaces].map((other) =>
    dataSetMessages.sameFile(other?.fileName ?? ''),
  );
  const warnings = status.warnings.filter((warning) => !known.includes(warning));
  const { accepted, rejected, records } = reading;
  const ready = nextState(status.processState, {
    type: 'CONFIRM',
    records,
    rejected,
    skipRejected,
  });

  return (
    <>
      <Counts reading={reading} />
      <PreviewChecks status={status} checking={checking} />
      {warnings.map((warning) => (
        <Callout key={warning} intent="warning" icon={null} role="alert">
          {warning}
        </Callout>
      ))}
      <HowRead reading={reading} />
      <RejectedRows status={status} reading={reading} />
      <Corrections status={status} reading={reading} />
      {records + rejected === 0 && (
        <Callout intent="warning" icon={null} role="alert">
          {dataSetMessages.noRecords}
        </Callout>
      )}
      {records > 0 && <Totals status={status} reading={reading} />}
      <EmissionOffer offer={offer} />
      <LeftOut reading={reading} />
      {records > 0 && (
        <Section title={messages.sample}>
          <DataTable label={messages.records} columns={SAMPLE_COLUMNS} rows={reading.sample} />
        </Section>
      )}
      <StepActions error={(confirm.error ?? edit.error)?.message}>
        <div className="upload-actions-lead">
          {rejected > 0 && records > 0 && (
            <Checkbox
              checked={skipRejected}
              onChange={({ target }) => setSkipRejected(target.checked)}
            >
              <bdi>{messages.skipRejected(accepted, rejected)}</bdi>
            </Checkbox>
          )}
          {call.data && !decision && (
            <Button
              variant="minimal"
              intent="primary"
              text={qualityMessages.chooseFirst}
              onClick={showChoice}
            />
          )}
        </div>
        <InputGroup
          className="upload-description"
          aria-label={messages.description}
          placeholder={messages.description}
          maxLength={500}
          value={description}
          onValueChange={setDescription}
        />
        <Button text={messages.back} onClick={() => edit.mutate({ editMapping: true })} />
        <Button text={messages.cancel} onClick={onCancel} />
        <Button
          intent="primary"
          text={messages.confirm}
          disabled={!ready || !decision || offer.pending}
          loading={confirm.isPending}
          // It appears where Continue was, so the end of a double click must not count.
          onClick={({ detail }) =>
            detail < 2 &&
            confirm.mutate(
              { ...decision, skipRejected, description, matched: offer.ticked },
              { onError: () => void call.refetch() },
            )
          }
        />
      </StepActions>
    </>
  );
}
