import { Button, Checkbox, Radio, Tag } from '@blueprintjs/core';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useController, type Control } from 'react-hook-form';
import { suppliersApi } from '../../../../contract/suppliers';
import { SearchBox } from '../../../ui/SearchBox';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import { messages } from '../messages';
import type { EventValues } from './values';

const words = messages.form;
const OFFERED = 25;
const TAGS_SHOWN = 20;

export function Audience({ control }: { control: Control<EventValues> }): ReactNode {
  const { field } = useController({ control, name: 'asksEveryone' });
  const approved = useCall(suppliersApi.list, { query: { pageSize: 1 } }).data?.total;
  return (
    <fieldset className="event-group">
      <legend>{words.audience}</legend>
      <div className="row event-choices">
        {[true, false].map((everyone) => (
          <Radio
            key={String(everyone)}
            name={field.name}
            label={everyone ? words.everyone : words.chosen}
            checked={field.value === everyone}
            onChange={() => field.onChange(everyone)}
          />
        ))}
      </div>
      {!field.value && <SupplierChooser control={control} />}
      {field.value && approved !== undefined && (
        <p className="muted">{words.everyoneHelp(approved)}</p>
      )}
    </fieldset>
  );
}

function SupplierChooser({ control }: { control: Control<EventValues> }): ReactNode {
  const { field, fieldState } = useController({ control, name: 'suppliers' });
  const chosen = field.value;
  const [typed, setTyped] = useState('');
  const [showsAll, setShowsAll] = useState(false);
  const query = {
    search: useDebounced(typed.trim()) || undefined,
    sort: 'name',
    pageSize: OFFERED,
  };
  const found = useCall(suppliersApi.list, { query }, { placeholderData: keepPreviousData });
  const remove = (id: number): void => field.onChange(chosen.filter((one) => one.id !== id));
  return (
    <>
      {/* Enter in a search box must not save the form. */}
      <div onKeyDown={(key) => key.key === 'Enter' && key.preventDefault()}>
        <SearchBox value={typed} onChange={setTyped} label={words.findSuppliers} />
      </div>
      <div className="event-suppliers">
        <Loaded call={found}>
          {({ data, total }) => (
            <>
              {data.map(({ id, name, email }) => (
                <Checkbox
                  key={id}
                  checked={chosen.some((one) => one.id === id)}
                  onChange={({ target }) =>
                    target.checked ? field.onChange([...chosen, { id, name }]) : remove(id)
                  }
                >
                  <bdi className="one-line">{name}</bdi>
                  <bdi className="one-line muted">{email}</bdi>
                </Checkbox>
              ))}
              {total === 0 && <p className="muted">{words.noSuppliers}</p>}
              {total > data.length && <p className="muted">{words.more(total - data.length)}</p>}
            </>
          )}
        </Loaded>
      </div>
      <div className="row">
        <p role="status" className={fieldState.error ? 'event-error' : 'muted'}>
          {fieldState.error?.message ?? words.chosenCount(chosen.length)}
        </p>
        {(showsAll ? chosen : chosen.slice(-TAGS_SHOWN)).map(({ id, name }) => (
          <Tag key={id} minimal round onRemove={() => remove(id)}>
            {name}
          </Tag>
        ))}
        {!showsAll && chosen.length > TAGS_SHOWN && (
          <Button
            size="small"
            variant="minimal"
            text={words.showAll}
            onClick={() => setShowsAll(true)}
          />
        )}
      </div>
    </>
  );
}
