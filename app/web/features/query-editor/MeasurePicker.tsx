import { Button, FormGroup } from '@blueprintjs/core';
import { Calculator, Cross, Edit, Plus } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { Measure, MeasureSlot, Query } from 'tessera-esg/registry';
import { isRatio } from '../../../contract/calculations';
import { canMix } from '../../../contract/cubes';
import type { Fields } from '../../../contract/query';
import { fieldOf, measureTitle } from '../../../contract/suggestions';
import { CalculationDialog } from './CalculationDialog';
import { firstCalculation } from './first-calculation';
import { MeasureSelect } from './MeasureSelect';
import { messages } from './messages';

interface MeasurePickerProps {
  slot: MeasureSlot;
  measures: Measure[];
  fields: Fields;
  /** The last one can be removed too. */
  optional?: boolean;
  /** The widget's dates and filters. With them, measures can be calculated and previewed. */
  records?: Query;
  onChange: (measures: Measure[]) => void;
}

export function MeasurePicker(props: MeasurePickerProps): ReactNode {
  const { slot, measures, fields, optional, records, onChange } = props;
  const [calculating, setCalculating] = useState<number>();
  const taken = measures.flatMap((measure) => fieldOf(fields, measure) ?? []);
  const unused = fields.measures.filter(
    (field) => !taken.includes(field) && canMix(field.measure, ...measures),
  );
  const next = unused.find(({ unit }) => unit === taken[0]?.unit) ?? unused[0];

  const row = (measure: Measure, at: number): ReactNode => {
    const title = measureTitle(fields, measure);
    const start = records && firstCalculation(fields, measure);
    const action = (isRatio(measure) ? messages.editCalculation : messages.calculate)(title);
    return (
      <div key={at} className="picker-row measure-row">
        <MeasureSelect
          {...{ measure, fields, taken }}
          beside={measures.toSpliced(at, 1)}
          label={at === 0 ? slot.label : messages.measureNumber(slot.label, at + 1)}
          onChange={(field) => onChange(measures.with(at, field.measure))}
        />
        {start && (
          <Button
            variant="minimal"
            icon={isRatio(measure) ? <Edit /> : <Calculator />}
            aria-label={action}
            title={action}
            onClick={() => setCalculating(at)}
          />
        )}
        {(optional || measures.length > 1) && (
          <Button
            variant="minimal"
            icon={<Cross />}
            aria-label={messages.remove(title)}
            onClick={() => onChange(measures.toSpliced(at, 1))}
          />
        )}
        {start && calculating === at && (
          <CalculationDialog
            {...{ start, fields, records }}
            onApply={(ratio) => onChange(measures.with(at, ratio))}
            onClose={() => setCalculating(undefined)}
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
