import { Button, Checkbox, FormGroup } from '@blueprintjs/core';
import { CaretDown, SmallCross } from '@blueprintjs/icons';
import { useState, type ReactNode } from 'react';
import type { PlaceKind } from '../../../../contract/catalogue';
import type { Filters } from '../../../../contract/users';
import { Dropdown } from '../../../ui/Dropdown';
import { SearchBox } from '../../../ui/SearchBox';
import { messages } from '../messages';
import { toggled } from './ticking';

const MOST_SHOWN = 50;

/** A restricted admin is not told the names of places beyond their own. */
export function placeName(filters: Filters, kind: PlaceKind, id: number): string {
  return filters[kind].find((place) => place.id === id)?.name ?? messages.otherPlace(kind);
}

interface PlacePickerProps {
  kind: PlaceKind;
  filters: Filters;
  value: number[];
  onChange: (value: number[]) => void;
}

export function PlacePicker({ kind, filters, value, onChange }: PlacePickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const found = filters[kind].filter(({ name }) =>
    name.toLowerCase().includes(search.trim().toLowerCase()),
  );
  const choices = (
    <div className="place-choices">
      <SearchBox value={search} onChange={setSearch} />
      {found.slice(0, MOST_SHOWN).map(({ id, name }) => (
        <Checkbox
          key={id}
          checked={value.includes(id)}
          onChange={() => onChange(toggled(value, id))}
        >
          <bdi>{name}</bdi>
        </Checkbox>
      ))}
      {found.length === 0 && <p className="muted">{messages.noRecords}</p>}
      {found.length > MOST_SHOWN && (
        <p className="muted">{messages.morePlaces(found.length - MOST_SHOWN)}</p>
      )}
    </div>
  );
  return (
    <FormGroup label={messages.limitTo[kind]}>
      <div className="row">
        <Dropdown content={choices} placement="bottom-start">
          <Button text={messages.addPlace(kind)} endIcon={<CaretDown />} />
        </Dropdown>
        {value.map((id) => (
          <Button
            key={id}
            className="place-chip"
            variant="minimal"
            text={<bdi>{placeName(filters, kind, id)}</bdi>}
            endIcon={<SmallCross />}
            aria-label={messages.removePlace(placeName(filters, kind, id))}
            onClick={() => onChange(toggled(value, id))}
          />
        ))}
      </div>
    </FormGroup>
  );
}
