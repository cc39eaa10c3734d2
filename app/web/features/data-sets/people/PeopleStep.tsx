import { useState, type ReactNode } from 'react';
import type { Mapping } from '../../../../contract/data-set-mapping';
import type { StepProps } from '../MappingStep';
import { NextActions } from '../NextActions';
import { Questions } from '../Questions';
import { answered, type Answer } from '../ReadingSettings';
import { Section } from '../Section';
import { useEdit } from '../use-steps';
import { peopleWords as words } from './messages';
import { PeopleSettings } from './PeopleSettings';
import { PersonColumns } from './PersonColumns';

/** The mapping step of a file with one row for each person. */
export function PeopleStep({ status, reading, onCancel }: StepProps): ReactNode {
  const [mapping, setMapping] = useState<Mapping>(reading.mapping);
  const edit = useEdit(status);
  const { questions } = reading;
  const { people = { on: true } } = mapping;
  const { columns = [] } = people;

  const onAnswer: Answer = (key, text) => {
    if (key === 'sheet' && text !== reading.sheet) edit.mutate({ mapping: { sheet: text } });
    else setMapping(answered(mapping, key, text));
  };
  const isDated = columns.some(({ use }) => use === 'snapshot');
  const isAsked = questions.some(({ key }) => key === 'period');
  const ready = questions.every(({ key }) => mapping[key] || (key === 'period' && isDated));
  const snapshot = {
    text: mapping.period ?? '',
    onChange: (text: string) => onAnswer('period', text),
  };

  return (
    <>
      {questions.length > 0 && (
        <Questions questions={questions} mapping={mapping} onAnswer={onAnswer} />
      )}
      <Section title={words.title} help={words.help}>
        <PeopleSettings
          people={people}
          onChange={(changed) => setMapping({ ...mapping, people: changed })}
          snapshot={isAsked || isDated ? undefined : snapshot}
        />
        <PersonColumns
          columns={columns}
          onChange={(changed) =>
            setMapping({ ...mapping, people: { ...people, columns: changed } })
          }
        />
      </Section>
      <NextActions
        ready={ready}
        busy={edit.isPending}
        error={edit.error?.message ?? status.error}
        onNext={() => edit.mutate({ mapping })}
        onCancel={onCancel}
      />
    </>
  );
}
