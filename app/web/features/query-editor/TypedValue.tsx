import { InputGroup, Tag } from '@blueprintjs/core';
import { useId, useState, type ReactNode } from 'react';

interface TypedValueProps {
  label: string;
  value: string;
  /** The value that some text stands for, if any. */
  read: (typed: string) => string | undefined;
  /** Says what is wanted, while the text is not that. */
  problem: string;
  numeric?: boolean;
  unit?: string;
  /** `run` is the same until the box is left, so that what was typed undoes as one. */
  onChange: (value: string, run: string) => void;
}

/** A box whose text applies as it is typed. Text that means nothing leaves the value as it was. */
export function TypedValue(props: TypedValueProps): ReactNode {
  const { label, value, read, problem, numeric, unit, onChange } = props;
  const id = useId();
  const [visit, setVisit] = useState(0);
  const [draft, setDraft] = useState<{ typed: string; value: string }>();
  // An undo changes the value under the text.
  const typed = draft?.value === value ? draft.typed : undefined;
  const invalid = typed !== undefined && read(typed) === undefined;
  return (
    <>
      <InputGroup
        dir={numeric ? undefined : 'auto'}
        inputMode={numeric ? 'decimal' : undefined}
        maxLength={200}
        aria-label={label}
        aria-invalid={invalid}
        aria-describedby={invalid ? id : undefined}
        placeholder={label}
        intent={invalid ? 'danger' : 'none'}
        rightElement={unit ? <Tag minimal>{unit}</Tag> : undefined}
        value={typed ?? value}
        onValueChange={(text) => {
          const next = read(text);
          setDraft({ typed: text, value: next ?? value });
          if (next !== undefined && next !== value) onChange(next, `${id} ${visit}`);
        }}
        onBlur={() => {
          setVisit(visit + 1);
          if (!invalid || typed === '') setDraft(undefined);
        }}
      />
      {invalid && (
        <p id={id} className="editor-problem" role="alert">
          {problem}
        </p>
      )}
    </>
  );
}
