import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { unitLabel, type Measure, type MeasureSlot } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../contract/query';
import { fieldOf, measureTitle, sameValue } from '../../../contract/suggestions';
import { messages } from './messages';

interface MeasurePickerProps {
  slot: MeasureSlot;
  measures: Measure[];
  fields: Fields;
  /** The last one can be removed too. */
  optional?: boolean;
  onChange: (measures: Measure[]) => void;
}

const labelOf = ({ title, unit }: MeasureField): string =>
  unit ? `${title} (${unitLabel(unit)})` : title;

export function MeasurePicker({
  slot,
  measures,
  fields,
  optional,
  onChange,
}: MeasurePickerProps): ReactNode {
  const all = fields.measures;
  const unused = all.filter(({ measure }) => !measures.some((each) => sameValue(each, measure)));
  const lead = fieldOf(fields, measures[0]);
  const next = unused.find(({ unit }) => unit === lead?.unit) ?? unused[0];
  const groups = [...new Set(all.map(({ group }) => group))];

  const row = (measure: Measure, at: number): ReactNode => {
    const field = fieldOf(fields, measure);
    return (
      <div key={at} className="picker-row">
        <HTMLSelect
          fill
          aria-label={at === 0 ? slot.label : messages.measureNumber(slot.label, at + 1)}
          value={field ? all.indexOf(field) : -1}
          onChange={({ target }) =>
            onChange(measures.with(at, all[Number(target.value)]?.measure ?? measure))
          }
        >
          {!field && <option value={-1}>{measureTitle(fields, measure)}</option>}
          {groups.map((group) => (
            <optgroup key={group} label={group}>
              {all.map(
                (each, position) =>
                  each.group === group && (
                    <option
                      key={position}
                      value={position}
                      disabled={each !== field && !unused.includes(each)}
                    >
                      {labelOf(each)}
                    </option>
                  ),
              )}
            </optgroup>
          ))}
        </HTMLSelect>
        {(optional || measures.length > 1) && (
          <Button
            variant="minimal"
            icon={<Cross />}
            aria-label={messages.removeMeasure(measureTitle(fields, measure))}
            onClick={() => onChange(measures.toSpliced(at, 1))}
          />
        )}
      </div>
    );
  };
  return (
    <FormGroup label={slot.label} contentClassName="picker">
      {measures.map(row)}
      {next && measures.length < slot.max && (
        <Button
          variant="minimal"
          size="small"
          intent="primary"
          icon={<Plus />}
          text={measures.length > 0 ? messages.addMeasure : messages.addIndicator}
          onClick={() => onChange([...measures, next.measure])}
        />
      )}
    </FormGroup>
  );
}
