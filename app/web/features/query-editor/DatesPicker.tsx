import { Button, FormGroup, HTMLSelect } from '@blueprintjs/core';
import { Calendar } from '@blueprintjs/icons';
import { useId, useState, type ReactNode } from 'react';
import { NAMED_RANGES, QUICK_RANGES, type DateRange, type RangeChoice } from 'tessera-esg/registry';
import { rangeWords } from '../../../contract/title-words';
import { Dropdown } from '../../ui/Dropdown';
import { CustomRange } from '../date-range';
import { messages } from './messages';

interface DatesPickerProps {
  /** Undefined while the widget follows the dashboard. */
  range: RangeChoice | undefined;
  /** The dashboard's. */
  shown: DateRange | null;
  onChange: (range: RangeChoice | undefined) => void;
}

function labelOf(range: RangeChoice | undefined): string {
  const words = range ? rangeWords(range) : messages.followDashboard;
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function DatesPicker({ range, shown, onChange }: DatesPickerProps): ReactNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  const choices: (RangeChoice | undefined)[] = [undefined, ...QUICK_RANGES, ...NAMED_RANGES];
  if (!choices.some((choice) => labelOf(choice) === labelOf(range))) choices.push(range);
  return (
    <FormGroup label={messages.ownDates} labelFor={id} contentClassName="picker-row">
      <HTMLSelect
        id={id}
        fill
        value={labelOf(range)}
        options={choices.map(labelOf)}
        onChange={({ target }) => onChange(choices[target.selectedIndex])}
      />
      <Dropdown
        isOpen={open}
        onInteraction={setOpen}
        content={
          <CustomRange
            initial={Array.isArray(range) ? range : shown}
            onBack={() => setOpen(false)}
            onChoose={(dates) => {
              onChange(dates);
              setOpen(false);
            }}
          />
        }
      >
        <Button
          variant="minimal"
          icon={<Calendar />}
          aria-label={messages.chooseDates}
          title={messages.chooseDates}
        />
      </Dropdown>
    </FormGroup>
  );
}
