import { FormGroup, HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import type { PeopleHints, PersonUse } from '../../../../contract/people-data';
import { peopleWords as words } from './messages';

const MONTHS = [1, 3, 6, 12, 24, 36];

interface Props {
  people: PeopleHints;
  onChange: (people: PeopleHints) => void;
  /** Undefined while it is being asked, or where a column gives it. */
  snapshot?: { text: string; onChange: (text: string) => void };
}

/** Only the settings that the file's columns make use of. */
export function PeopleSettings({ people, onChange, snapshot }: Props): ReactNode {
  const id = useId();
  const has = (...uses: PersonUse[]): boolean =>
    people.columns?.some(({ use }) => uses.includes(use)) ?? false;
  return (
    <div className="upload-body reading-settings people-settings">
      {snapshot && (
        <FormGroup label={words.snapshot} labelFor={`${id}-day`}>
          <InputGroup
            id={`${id}-day`}
            dir="auto"
            placeholder={words.snapshotExample}
            value={snapshot.text}
            onValueChange={snapshot.onChange}
          />
        </FormGroup>
      )}
      {has('start', 'leaving') && (
        <FormGroup label={words.months} labelFor={`${id}-months`}>
          <HTMLSelect
            id={`${id}-months`}
            fill
            options={[...new Set([...MONTHS, people.months ?? 1])].map((value) => ({
              value,
              label: words.lastMonths(value),
            }))}
            value={people.months}
            onChange={({ target }) => onChange({ ...people, months: Number(target.value) })}
          />
        </FormGroup>
      )}
      {has('hours') && (
        <FormGroup label={words.fullTimeHours} labelFor={`${id}-hours`}>
          <InputGroup
            id={`${id}-hours`}
            type="number"
            min={1}
            max={80}
            step="any"
            defaultValue={String(people.fullTimeHours ?? '')}
            onValueChange={(text) =>
              onChange({ ...people, fullTimeHours: Number(text) || undefined })
            }
          />
        </FormGroup>
      )}
    </div>
  );
}
