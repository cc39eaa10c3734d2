import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { EyeOpen } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { supplierViewsApi as api } from '../../../contract/supplier-views';
import { Dropdown } from '../../ui/Dropdown';
import { SearchBox } from '../../ui/SearchBox';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useDebounced } from '../../ui/use-debounced';
import { messages } from './messages';

const AS = 'as';

export const previewedAt = (search: URLSearchParams): number | undefined =>
  Number(search.get(AS)) || undefined;
const MOST_LISTED = 8;

/** The supplier that the address says to preview as, and a way to change that. */
export function usePreviewed(): [number | undefined, (id?: number) => void] {
  const [search, setSearch] = useSearchParams();
  function choose(id?: number): void {
    const next = new URLSearchParams(location.search);
    if (id) next.set(AS, String(id));
    else next.delete(AS);
    setSearch(next, { preventScrollReset: true });
  }
  return [previewedAt(search), choose];
}

export function PreviewButton(): ReactNode {
  return (
    <Dropdown content={<Readers />}>
      <Button icon={<EyeOpen />} text={messages.preview} />
    </Dropdown>
  );
}

function Readers(): ReactNode {
  const [chosen, choose] = usePreviewed();
  const [typed, setTyped] = useState('');
  const query = { search: useDebounced(typed.trim()), pageSize: MOST_LISTED };
  const call = useCall(api.readers, { query }, { placeholderData: keepPreviousData });
  return (
    <div className="value-picker">
      <SearchBox value={typed} onChange={setTyped} label={messages.searchSuppliers} />
      <Loaded call={call}>
        {({ items, total }) =>
          total === 0 ? (
            <p className="muted">{messages.noSuppliers}</p>
          ) : (
            <>
              <Menu aria-label={messages.preview}>
                {items.map(({ id, name }) => (
                  <MenuItem
                    key={id}
                    text={<bdi>{name}</bdi>}
                    active={id === chosen}
                    onClick={() => choose(id)}
                  />
                ))}
              </Menu>
              {total > items.length && <p className="muted">{messages.moreSuppliers}</p>}
            </>
          )
        }
      </Loaded>
    </div>
  );
}

export function PreviewBar({ name }: { name?: string }): ReactNode {
  const [, choose] = usePreviewed();
  return (
    <div className="card supplier-preview">
      <p role="status" dir="auto">
        {name !== undefined && messages.previewing(name)}
      </p>
      <Button size="small" text={messages.endPreview} onClick={() => choose()} />
    </div>
  );
}
