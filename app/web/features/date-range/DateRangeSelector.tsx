import { Button, FormGroup, HTMLSelect, type ButtonProps } from '@blueprintjs/core';
import { Calendar, ChevronDown } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import {
  ALL_TIME,
  formatRange,
  granularitiesFor,
  NAMED_RANGES,
  QUICK_RANGES,
  type RangeChoice,
} from 'tessera-esg/registry';
import { Dropdown } from '../../ui/Dropdown';
import { ComparedRanges } from './ComparedRanges';
import { CustomRange } from './CustomRange';
import { EventRanges } from './EventRanges';
import { messages } from './messages';
import { useActiveRange, useChooseGrouping, type ActiveRange } from './range-state';

const isQuick = (choice: RangeChoice): boolean => QUICK_RANGES.some((name) => name === choice);

/** A range by its name, which holds as time passes. */
export function choiceLabel(choice: RangeChoice): string {
  if (typeof choice !== 'string') return formatRange(choice);
  return isQuick(choice) ? choice.toUpperCase() : choice;
}

function rangeLabel({ dates }: ActiveRange): string {
  return dates ? formatRange(dates) : ALL_TIME;
}

export function DateRangeSelector(): ReactNode {
  const range = useActiveRange();
  const [open, setOpen] = useState(false);
  const choose = (choice: RangeChoice): void => {
    range.choose(choice);
    setOpen(false);
  };
  return (
    <Dropdown
      className="range-selector"
      isOpen={open}
      onInteraction={setOpen}
      content={<RangePanel {...range} choose={choose} />}
    >
      <button
        type="button"
        className="band-button"
        aria-label={messages.current(rangeLabel(range))}
      >
        <Calendar size={14} />
        <bdi className="one-line" dir="ltr">
          {rangeLabel(range)}
        </bdi>
        <ChevronDown size={12} />
      </button>
    </Dropdown>
  );
}

function RangePanel({ choice, dates, grouping, choose }: ActiveRange): ReactNode {
  const chooseGrouping = useChooseGrouping();
  const [custom, setCustom] = useState(false);
  if (custom)
    return <CustomRange initial={dates} onChoose={choose} onBack={() => setCustom(false)} />;

  const look = (chosen: boolean): ButtonProps & { 'aria-pressed': boolean } => ({
    variant: chosen ? 'solid' : 'minimal',
    intent: chosen ? 'primary' : 'none',
    'aria-pressed': chosen,
  });
  const groupings = ['auto', 'none', ...granularitiesFor(dates)] as const;
  return (
    <div className="stack range-panel">
      <div className="range-quick" role="group" aria-label={messages.quickRanges}>
        {QUICK_RANGES.map((name) => (
          <Button
            key={name}
            {...look(name === choice)}
            size="small"
            text={choiceLabel(name)}
            onClick={() => choose(name)}
          />
        ))}
      </div>
      <div className="range-named" role="group" aria-label={messages.dateRange}>
        {[...NAMED_RANGES.slice(1), ALL_TIME].map((name) => (
          <Button key={name} {...look(name === choice)} text={name} onClick={() => choose(name)} />
        ))}
        <Button
          {...look(Array.isArray(choice))}
          text={messages.custom}
          onClick={() => setCustom(true)}
        />
      </div>
      <EventRanges dates={Array.isArray(choice) ? choice : null} onChoose={choose} />
      {dates && <ComparedRanges dates={dates} />}
      {chooseGrouping && (
        <FormGroup label={messages.groupBy} labelFor="date-grouping">
          <HTMLSelect
            id="date-grouping"
            fill
            value={grouping}
            options={groupings.map((value) => ({ value, label: messages.groupings[value] }))}
            onChange={({ target }) => chooseGrouping(groupings[target.selectedIndex] ?? 'auto')}
          />
        </FormGroup>
      )}
    </div>
  );
}
