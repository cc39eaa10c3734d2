import { FormGroup, HTMLSelect } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import { formatDate } from 'tessera-esg/registry';
import { messages } from './messages';

const twoDigits = (count: number): string[] =>
  Array.from({ length: count }, (_, at) => String(at + 1).padStart(2, '0'));

interface FiscalYearInputsProps {
  /** As MM-DD. */
  value: string;
  onChange: (value: string) => void;
}

export function FiscalYearInputs({ value: start, onChange }: FiscalYearInputsProps): ReactNode {
  const [month, day] = start.split('-');
  const id = useId();
  return (
    <div className="field-pair">
      <FormGroup label={messages.fiscalMonth} labelFor={`${id}-month`}>
        <HTMLSelect
          id={`${id}-month`}
          fill
          value={month}
          options={twoDigits(12).map((value) => ({
            value,
            label: formatDate(`2001-${value}-01`, 'MMMM'),
          }))}
          onChange={({ target }) => onChange(`${target.value}-${day}`)}
        />
      </FormGroup>
      <FormGroup label={messages.fiscalDay} labelFor={`${id}-day`}>
        <HTMLSelect
          id={`${id}-day`}
          fill
          value={day}
          options={twoDigits(28).map((value) => ({ value, label: String(Number(value)) }))}
          onChange={({ target }) => onChange(`${month}-${target.value}`)}
        />
      </FormGroup>
    </div>
  );
}
