import { Button, InputGroup } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import { useId, type ReactNode } from 'react';
import {
  SUPPLIER_COLUMNS,
  type EntryProblem,
  type SupplierEntry,
} from '../../../../contract/supplier-entries';
import { messages } from '../messages';

const TYPED = ['name', 'email', 'sector', 'region'] as const;

export const BLANK_ENTRY: SupplierEntry = {
  name: '',
  email: '',
  sector: '',
  region: '',
  isin: '',
  website: '',
};

/** The rows that hold anything, under the numbers that they have on screen. */
export function filledIn(rows: SupplierEntry[]): SupplierEntry[] {
  return rows
    .map((entry, at) => ({ ...entry, row: at + 1 }))
    .filter((entry) => TYPED.some((key) => entry[key].trim()));
}

interface EntryRowsProps {
  rows: SupplierEntry[];
  problems: EntryProblem[];
  onChange: (rows: SupplierEntry[]) => void;
}

export function EntryRows({ rows, problems, onChange }: EntryRowsProps): ReactNode {
  const id = useId();
  const cell = (entry: SupplierEntry, at: number, key: (typeof TYPED)[number]): ReactNode => {
    const label = SUPPLIER_COLUMNS[key];
    const problem = problems.find(({ row, column }) => row === at + 1 && column === label);
    const noteId = `${id}-${at}-${key}`;
    return (
      <div key={key}>
        <InputGroup
          aria-label={messages.cell(label, at + 1)}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && noteId}
          placeholder={label}
          intent={problem ? 'danger' : 'none'}
          inputMode={key === 'email' ? 'email' : 'text'}
          autoComplete="off"
          autoFocus={key === 'name' && (at === 0 || at > 2)}
          dir="auto"
          value={entry[key]}
          onValueChange={(value) => onChange(rows.with(at, { ...entry, [key]: value }))}
        />
        {problem && <p id={noteId}>{problem.reason}</p>}
      </div>
    );
  };
  return (
    <div className="supplier-rows">
      {rows.map((entry, at) => (
        <div key={at} className="supplier-row">
          {TYPED.map((key) => cell(entry, at, key))}
          <Button
            variant="minimal"
            icon={<Cross />}
            aria-label={messages.removeRow(at + 1)}
            disabled={rows.length === 1}
            onClick={() => onChange(rows.toSpliced(at, 1))}
          />
        </div>
      ))}
      <Button
        variant="minimal"
        icon={<Plus />}
        text={messages.addRow}
        onClick={() => onChange([...rows, BLANK_ENTRY])}
      />
    </div>
  );
}
