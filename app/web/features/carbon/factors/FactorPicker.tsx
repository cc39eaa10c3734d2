import { Button, FormGroup, InputGroup, Menu, MenuItem } from '@blueprintjs/core';
import { ChevronDown, Search } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useId, useRef, useState, type ReactNode, type Ref } from 'react';
import { factorsApi } from '../../../../contract/factor-api';
import { Dropdown } from '../../../ui/Dropdown';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useDebounced } from '../../../ui/use-debounced';
import './factors.css';
import { figureLine } from './format';
import { factorWords as words } from './messages';
import { TwoLines } from './Section';

const OFFERED = 30;

export interface FactorPickerProps {
  label: string;
  /** A factor's id. */
  value: string | null;
  onChange: (id: string, name: string) => void;
  /** The records' unit. Only the factors that fit it are offered. */
  unit?: string | null;
  error?: string;
  autoFocus?: boolean;
}

export function FactorPicker(props: FactorPickerProps): ReactNode {
  const { label, value, error, autoFocus } = props;
  const id = useId();
  const search = useRef<HTMLInputElement>(null);
  const { data, isError } = useCall(
    factorsApi.listFactors,
    { query: { id: value ?? '', newest: true } },
    { enabled: Boolean(value) },
  );
  const factor = data?.items[0];
  const unnamed = data ? words.gone(value ?? '') : isError ? value : '…';
  const text = value ? (factor?.name ?? unnamed) : words.choose;
  const note = error ?? (factor && figureLine(factor));
  return (
    <FormGroup
      label={label}
      labelFor={id}
      intent={error ? 'danger' : 'none'}
      helperText={note && <span id={`${id}-note`}>{note}</span>}
    >
      <Dropdown
        fill
        placement="bottom-start"
        onOpening={() =>
          requestAnimationFrame(() => search.current?.focus({ preventScroll: true }))
        }
        content={<Choices {...props} searchRef={search} />}
      >
        <Button
          id={id}
          autoFocus={autoFocus}
          fill
          alignText="start"
          ellipsizeText
          text={<bdi>{text}</bdi>}
          aria-label={`${label}: ${text}`}
          aria-describedby={note && `${id}-note`}
          endIcon={<ChevronDown />}
        />
      </Dropdown>
    </FormGroup>
  );
}

type ChoicesProps = FactorPickerProps & { searchRef: Ref<HTMLInputElement> };

function Choices({ unit, onChange, searchRef }: ChoicesProps): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const call = useCall(
    factorsApi.listFactors,
    { query: { search, unit: unit === null ? '' : unit, newest: true, pageSize: OFFERED } },
    { placeholderData: keepPreviousData },
  );
  return (
    <div className="factor-choices">
      <InputGroup
        role="searchbox"
        inputRef={searchRef}
        leftIcon={<Search size={14} />}
        aria-label={words.searchFactors}
        placeholder={words.searchFactors}
        maxLength={200}
        value={typed}
        onValueChange={setTyped}
      />
      <Loaded call={call}>
        {({ items, total }) =>
          total === 0 ? (
            <p className="factor-note" role="status">
              {unit === undefined ? words.noMatch : words.noFit}
            </p>
          ) : (
            <>
              <Menu>
                {items.map((factor) => (
                  <MenuItem
                    key={factor.id}
                    multiline
                    text={<TwoLines main={factor.name} note={figureLine(factor)} />}
                    onClick={() => onChange(factor.id, factor.name)}
                  />
                ))}
              </Menu>
              {total > items.length && (
                <p className="factor-note">{words.more(total - items.length)}</p>
              )}
            </>
          )
        }
      </Loaded>
    </div>
  );
}
