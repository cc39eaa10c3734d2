import { FormGroup, InputGroup } from '@blueprintjs/core';
import { useId, type ReactNode } from 'react';
import type { ColumnMapping } from '../../../contract/data-set-mapping';
import { mappingMessages as messages } from './mapping-messages';
import { Section } from './Section';

interface MissingUnitsProps {
  /** Indicators without a unit, listed together where they would share one. */
  groups: string[][];
  /** As the file was read, so that a question stays while its columns are renamed. */
  read: ColumnMapping[];
  columns: ColumnMapping[];
  onChange: (columns: ColumnMapping[]) => void;
}

/** The headings of those indicators' columns, and of the totals over them. */
function headingsOf(names: string[], columns: ColumnMapping[]): string[] {
  const own = columns
    .filter(({ role, indicator = '' }) => role === 'value' && names.includes(indicator))
    .map(({ heading }) => heading);
  const totals = columns.filter(
    ({ role, of = [] }) => role === 'total' && of.some((part) => own.includes(part)),
  );
  return [...own, ...totals.map(({ heading }) => heading)];
}

/** Asks once for a unit that many columns may lack. */
export function MissingUnits({ groups, read, columns, onChange }: MissingUnitsProps): ReactNode {
  const id = useId();
  const asked = groups
    .map((names) => ({ names, headings: headingsOf(names, read) }))
    .filter(({ headings }) => headings.length > 0);
  if (asked.length === 0) return null;
  const give = (headings: string[], unit: string): void =>
    onChange(columns.map((one) => (headings.includes(one.heading) ? { ...one, unit } : one)));
  return (
    <Section title={messages.missingUnits} help={messages.missingUnitsHelp} tone="warning">
      <div className="upload-body stack">
        {asked.map(({ names, headings }, at) => (
          <FormGroup
            key={headings[0]}
            className="upload-unit"
            label={<bdi>{messages.whichUnit(names)}</bdi>}
            labelFor={`${id}-${at}`}
          >
            <InputGroup
              id={`${id}-${at}`}
              dir="auto"
              maxLength={40}
              placeholder={messages.unitExample}
              value={columns.find(({ heading }) => heading === headings[0])?.unit ?? ''}
              onValueChange={(unit) => give(headings, unit)}
            />
          </FormGroup>
        ))}
      </div>
    </Section>
  );
}
