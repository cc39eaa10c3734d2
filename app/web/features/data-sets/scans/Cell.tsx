import { HTMLSelect, InputGroup } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { RAW_LIMITS, type Mark } from '../../../../contract/raw-documents';
import { scanMessages as messages } from './messages';
import { cellId, DATES, NUMBERS, type Column, type Point } from './review';

/** What every cell of a document shares. */
export interface CellContext {
  marks: Map<string, Mark>;
  points: Point[];
  readOnly: boolean;
  onFocus: (mark?: Mark) => void;
}

interface Props {
  context: CellContext;
  owner: string;
  column: Column;
  label: string;
  value: string;
  choices?: readonly string[];
  onChange: (value: string) => void;
}

export function Cell({
  context,
  owner,
  column,
  label,
  value,
  choices,
  onChange,
}: Props): ReactNode {
  const id = cellId(owner, column);
  const mark = context.marks.get(id);
  const point = context.points.find(({ cell }) => cell === id);
  const note =
    point?.text ?? (mark && mark.text !== value ? messages.wasRead(mark.text) : undefined);
  const shared = {
    id,
    value,
    fill: true,
    title: note ?? value,
    'aria-label': label,
    'aria-description': note,
    'aria-invalid': point?.tone === 'fault',
    onFocus: () => context.onFocus(mark),
  };
  // A date that is not yet settled stays as it was printed, which a date picker cannot hold.
  const isDate = DATES.includes(column) && /^(\d{4,6}-\d\d-\d\d)?$/.test(value);
  const isNumber = NUMBERS.includes(column);
  return (
    <div className="scan-cell" data-tone={point?.tone} data-number={isNumber}>
      {choices && !context.readOnly ? (
        <HTMLSelect
          {...shared}
          options={
            choices.includes(value)
              ? choices
              : [{ value, label: value || messages.chooseUtility }, ...choices]
          }
          onChange={({ target }) => onChange(target.value)}
        />
      ) : (
        <InputGroup
          {...shared}
          type={isDate ? 'date' : 'text'}
          dir={isNumber || isDate ? 'ltr' : undefined}
          inputMode={isNumber ? 'decimal' : undefined}
          maxLength={RAW_LIMITS.text}
          autoComplete="off"
          readOnly={context.readOnly}
          onValueChange={(typed) => onChange(column === 'Currency' ? typed.toUpperCase() : typed)}
        />
      )}
    </div>
  );
}
