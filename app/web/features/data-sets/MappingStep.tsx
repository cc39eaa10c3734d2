import { FormGroup, InputGroup } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import { nextState } from '../../../../machines/data-set-stepper';
import type { Mapping } from '../../../contract/data-set-mapping';
import type { Reading } from '../../../contract/data-set-preview';
import type { DataSetStatus } from '../../../contract/data-sets';
import { lackingUnits } from '../../../contract/missing-units';
import { isMeasured, isUnused } from './column-uses';
import { ColumnList } from './ColumnList';
import { mappingMessages } from './mapping-messages';
import { messages } from './messages';
import { MissingUnits } from './MissingUnits';
import { NextActions } from './NextActions';
import { Questions } from './Questions';
import { answered, ReadingSettings, type Answer } from './ReadingSettings';
import { Folded, Section } from './Section';
import { useEdit, type Editor } from './use-steps';

export interface StepProps {
  status: DataSetStatus;
  reading: Reading;
  onCancel: () => void;
}

export function MappingStep(props: StepProps): ReactNode {
  const { status } = props;
  return <MappingForm {...props} edit={useEdit(status)} bare={lackingUnits(status.indicators)} />;
}

export interface FormProps extends Omit<StepProps, 'status'> {
  status: Pick<DataSetStatus, 'processState' | 'error'>;
  edit: Editor;
  /** The indicators to ask a unit for. */
  bare?: string[][];
}

export function MappingForm({ status, reading, edit, bare = [], onCancel }: FormProps): ReactNode {
  const [mapping, setMapping] = useState<Mapping>(reading.mapping);
  const countId = useId();

  // Another sheet or header row has other columns, so those are guessed afresh.
  const onAnswer: Answer = (key, text) => {
    const { columns, ...hints } = answered(mapping, key, text);
    if (key === 'sheet' && text !== reading.sheet) edit.mutate({ mapping: { sheet: text } });
    else if (key === 'headerRow' || key === 'headerRows') edit.mutate({ mapping: hints });
    else setMapping({ ...hints, columns });
  };

  // Columns are sorted by the guess, so that one does not jump away while it is being changed.
  const list = (unused: boolean): ReactNode => (
    <ColumnList
      columns={mapping.columns}
      shown={reading.mapping.columns.flatMap((column, at) =>
        isUnused(column) === unused ? [at] : [],
      )}
      examples={reading.examples}
      onChange={(columns) => setMapping({ ...mapping, columns })}
    />
  );
  const unusedCount = reading.mapping.columns.filter(isUnused).length;
  // Changing the columns may settle a question, and only reading the file again can tell.
  const sameColumns = mapping.columns === reading.mapping.columns;
  const openQuestions = reading.questions.filter(({ key }) => sameColumns && !mapping[key]).length;
  const ready = nextState(status.processState, { type: 'ACCEPT_MAPPING', openQuestions });

  return (
    <>
      {reading.questions.length > 0 && (
        <Questions questions={reading.questions} mapping={mapping} onAnswer={onAnswer} />
      )}
      <MissingUnits
        groups={bare}
        read={reading.mapping.columns}
        columns={mapping.columns}
        onChange={(columns) => setMapping({ ...mapping, columns })}
      />
      <Section title={mappingMessages.title} help={mappingMessages.help}>
        <div className="column-titles" aria-hidden>
          <span>{mappingMessages.column}</span>
          <span>{mappingMessages.use}</span>
          <span>{mappingMessages.details}</span>
        </div>
        {list(false)}
        {!mapping.columns.some(isMeasured) && (
          <FormGroup className="upload-body" label={mappingMessages.countAs} labelFor={countId}>
            <InputGroup
              id={countId}
              value={mapping.countAs ?? ''}
              onValueChange={(text) => onAnswer('countAs', text)}
            />
          </FormGroup>
        )}
      </Section>
      {unusedCount > 0 && <Folded title={messages.unusedColumns(unusedCount)}>{list(true)}</Folded>}
      <Folded title={mappingMessages.settings}>
        <ReadingSettings reading={reading} mapping={mapping} onAnswer={onAnswer} />
      </Folded>
      <NextActions
        ready={Boolean(ready)}
        busy={edit.isPending}
        error={edit.error?.message ?? status.error}
        onNext={() => edit.mutate({ mapping })}
        onCancel={onCancel}
      />
    </>
  );
}
