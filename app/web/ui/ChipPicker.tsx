import { Button, Checkbox, FormGroup } from '@blueprintjs/core';
import { CaretDown, SmallCross } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import { Dropdown } from './Dropdown';
import { messages } from './messages';
import { SearchBox } from './SearchBox';
import './chip-picker.css';

const MOST_SHOWN = 50;

interface ChipPickerProps<Value> {
  label: string;
  /** The words on the button that opens the choices. */
  add: string;
  note?: string;
  choices: { value: Value; label: string }[];
  /** What to call a chosen value that is not among them. */
  unknown?: string;
  value: Value[];
  onChange: (value: Value[]) => void;
}

/** Picks several from a list that can be searched, and shows each as a chip. */
export function ChipPicker<Value extends string | number>(
  props: ChipPickerProps<Value>,
): ReactNode {
  const { label, add, note, choices, unknown = '…', value, onChange } = props;
  const [search, setSearch] = useState('');
  const found = choices.filter((choice) =>
    choice.label.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const nameOf = (one: Value): string =>
    choices.find((choice) => choice.value === one)?.label ?? unknown;
  const toggle = (one: Value): void =>
    onChange(value.includes(one) ? value.filter((other) => other !== one) : [...value, one]);
  const content = (
    <div className="chip-choices">
      <SearchBox value={search} onChange={setSearch} />
      {found.slice(0, MOST_SHOWN).map((choice) => (
        <Checkbox
          key={choice.value}
          checked={value.includes(choice.value)}
          onChange={() => toggle(choice.value)}
        >
          <bdi>{choice.label}</bdi>
        </Checkbox>
      ))}
      {found.length === 0 && <p className="muted">{messages.noRecords}</p>}
      {found.length > MOST_SHOWN && (
        <p className="muted">{messages.moreChoices(found.length - MOST_SHOWN)}</p>
      )}
    </div>
  );
  return (
    <FormGroup label={label} helperText={note}>
      <div className="row">
        <Dropdown content={content} placement="bottom-start">
          <Button text={add} endIcon={<CaretDown />} />
        </Dropdown>
        {value.map((one) => (
          <Button
            key={one}
            className="picked-chip"
            ellipsizeText
            variant="minimal"
            text={<bdi>{nameOf(one)}</bdi>}
            endIcon={<SmallCross />}
            aria-label={messages.removeChoice(nameOf(one))}
            onClick={() => toggle(one)}
          />
        ))}
      </div>
    </FormGroup>
  );
}
