import { HTMLSelect, InputGroup } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import { isIsoDate } from '../../../../contract/raw-checks';
import { RAW_LIMITS, type Mark } from '../../../../contract/raw-documents';
import { scanMessages as messages } from './messages';
import { cellId, DATES, NUMBERS, typedDate, type Column, type Point } from './review';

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
  // Dates show with the month's name, so that they can be checked whatever the browser's language.
  const isDate = DATES.includes(column);
  const [typing, setTyping] = useState<string>();
  const shown = typing ?? (isDate && isIsoDate(value) ? formatDate(value, 'd MMM yyyy') : value);
  function type(typed: string): void {
    if (isDate) setTyping(typed);
    onChange(isDate ? typedDate(typed) : column === 'Currency' ? typed.toUpperCase() : typed);
  }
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
          value={shown}
          placeholder={isDate && !context.readOnly ? messages.dateExample : undefined}
          onBlur={() => setTyping(undefined)}
          dir={isNumber ? 'ltr' : 'auto'}
          inputMode={isNumber ? 'decimal' : undefined}
          maxLength={RAW_LIMITS.text}
          autoComplete="off"
          readOnly={context.readOnly}
          onValueChange={type}
        />
      )}
    </div>
  );
}
