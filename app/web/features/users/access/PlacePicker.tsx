import type { ReactNode } from 'react';
import type { PlaceKind } from '../../../../contract/catalogue';
import type { Filters } from '../../../../contract/users';
import { ChipPicker } from '../../../ui/ChipPicker';
import { messages } from '../messages';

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
  return (
    <ChipPicker
      label={messages.limitTo[kind]}
      add={messages.addPlace(kind)}
      choices={filters[kind].map(({ id, name }) => ({ value: id, label: name }))}
      unknown={messages.otherPlace(kind)}
      value={value}
      onChange={onChange}
    />
  );
}
