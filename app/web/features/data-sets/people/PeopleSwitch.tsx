import { Switch } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { Confirm } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import type { StepProps } from '../MappingStep';
import { useEdit } from '../use-steps';
import { peopleWords as words } from './messages';

/** Reads the file again, as people or as an ordinary sheet. */
export function PeopleSwitch({ status, reading }: Omit<StepProps, 'onCancel'>): ReactNode {
  const { notices } = useServices();
  const edit = useEdit(status);
  const [asking, setAsking] = useState(false);
  const { sheet, people } = reading.mapping;
  const turn = (on: boolean): void =>
    edit.mutate(
      { mapping: { sheet, people: { on } } },
      { onError: (error) => notices.error(error.message) },
    );
  return (
    <div className="people-switch">
      <Switch
        checked={people?.on ?? false}
        disabled={edit.isPending}
        onChange={({ target }) => (target.checked ? turn(true) : setAsking(true))}
      >
        <bdi>{words.onePerPerson}</bdi>
      </Switch>
      {!people?.on && <bdi className="muted">{words.onePerPersonHelp}</bdi>}
      {asking && (
        <Confirm
          title={words.offTitle}
          question={words.offQuestion}
          action={words.offAction}
          busy={edit.isPending}
          onConfirm={() => turn(false)}
          onCancel={() => setAsking(false)}
        />
      )}
    </div>
  );
}
