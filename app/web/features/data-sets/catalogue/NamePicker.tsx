import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { ChevronDown } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { catalogueApi, type Named, type NamedKind } from '../../../../contract/catalogue';
import { Dropdown } from '../../../ui/Dropdown';
import { SearchBox } from '../../../ui/SearchBox';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import { catalogueMessages as messages } from './messages';

const OFFERED = 50;

interface Props {
  kind: NamedKind;
  label: string;
  picked: Named | null;
  /** The words for picking none, where that is allowed. */
  none?: string;
  onPick: (picked: Named | null) => void;
}

/** One indicator or place, from however many there are. */
export function NamePicker(props: Props): ReactNode {
  const text = props.picked?.name ?? props.none;
  return (
    <Dropdown placement="bottom-start" className="name-picker" content={<Choices {...props} />}>
      <Button
        fill
        alignText="start"
        ellipsizeText
        text={<bdi>{text}</bdi>}
        aria-label={`${props.label}: ${text}`}
        endIcon={<ChevronDown />}
      />
    </Dropdown>
  );
}

function Choices({ kind, none, onPick }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const call = useCall(
    catalogueApi.listNames,
    { query: { kind, search, pageSize: OFFERED } },
    { placeholderData: keepPreviousData },
  );
  return (
    <div className="name-choices">
      <SearchBox value={typed} onChange={setTyped} />
      <Loaded call={call}>
        {({ items, total }) => (
          <Menu>
            {none && !search && <MenuItem text={none} onClick={() => onPick(null)} />}
            {items.map((each) => (
              <MenuItem key={each.id} text={<bdi>{each.name}</bdi>} onClick={() => onPick(each)} />
            ))}
            {total > items.length && <MenuItem disabled text={messages.searchForMore} />}
            {total === 0 && search && <MenuItem disabled text={messages.noOthers} />}
          </Menu>
        )}
      </Loaded>
    </div>
  );
}
