import { InputGroup, type InputGroupProps } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';
import type { TypedField } from '../../../../contract/data-set-sources';
import { sourceWords as words } from './messages';

interface Props extends InputGroupProps {
  field: TypedField;
  /** From 1. */
  row: number;
  problem?: string;
}

export function FigureCell({ field, row, problem, onValueChange, ...input }: Props): ReactNode {
  const id = useId();
  // Half of a period is no mistake yet.
  const [typing, setTyping] = useState(false);
  const shown = typing ? undefined : problem;
  return (
    <div className="figure-cell" data-field={field}>
      <label htmlFor={id}>{words.fields[field]}</label>
      <InputGroup
        {...input}
        id={id}
        dir="auto"
        autoComplete="off"
        enterKeyHint="next"
        intent={shown ? 'danger' : 'none'}
        aria-label={words.cell(words.fields[field], row)}
        aria-invalid={shown !== undefined}
        aria-describedby={shown && `${id}-problem`}
        onValueChange={(text, target) => {
          setTyping(true);
          onValueChange?.(text, target);
        }}
        onFocus={({ target }) => target.scrollIntoView({ block: 'nearest' })}
        onBlur={() => setTyping(false)}
      />
      {shown && (
        <small id={`${id}-problem`}>
          <bdi>{shown}</bdi>
        </small>
      )}
    </div>
  );
}
