import { Button, Checkbox } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import type { Filter } from 'tessera-esg/registry';
import type { LabelledFilter } from '../../../contract/views';
import { SearchBox } from '../../ui/SearchBox';
import { Loaded } from '../../ui/States';
import { useDebounced } from '../../ui/use-debounced';
import { messages } from './messages';
import { useResults } from './use-results';

const MOST_CHOICES = 100;

interface ValuePickerProps {
  member: string;
  title: string;
  /** Only the values that occur within these are offered. */
  within: Filter[];
  /** The values, where the caller knows them. */
  listed?: string[];
  picked: LabelledFilter[];
  onChange: (picked: LabelledFilter[]) => void;
}

function choicesAmong(values: string[], member: string, search: string): LabelledFilter[] {
  return values
    .filter((value) => value.toLowerCase().includes(search.toLowerCase()))
    .map((value) => ({ label: value, filter: { member, operator: 'equals', values: [value] } }));
}

/** A searchable list of one grouping's values, to tick. */
export function ValuePicker({
  member,
  title,
  within,
  listed,
  picked,
  onChange,
}: ValuePickerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim());
  const matching: Filter[] = search ? [{ member, operator: 'contains', values: [search] }] : [];
  const call = useResults(
    {
      main: {
        dimensions: [member],
        filters: [...within, ...matching],
        order: [[member, 'asc']],
        limit: MOST_CHOICES,
      },
    },
    { enabled: !listed },
  );
  const isPicked = ({ label }: LabelledFilter): boolean =>
    picked.some((pick) => pick.label === label);
  const toggle = (choice: LabelledFilter, on: boolean): void => {
    const next = on ? [...picked, choice] : picked.filter(({ label }) => label !== choice.label);
    // What was picked from a mark is now the list's, and narrows that mark's chart too.
    onChange(next.map(({ label, filter }) => ({ label, filter })));
  };

  function list(found: LabelledFilter[], truncated: boolean): ReactNode {
    const unlisted = search
      ? []
      : picked.filter((pick) => !found.some(({ label }) => label === pick.label));
    return (
      <div role="group" aria-label={title} className="value-picker-list">
        {[...unlisted, ...found].map((choice, at) => (
          <Checkbox
            key={`${at} ${choice.label}`}
            labelElement={<bdi>{choice.label}</bdi>}
            checked={isPicked(choice)}
            onChange={({ target }) => toggle(choice, target.checked)}
          />
        ))}
        {found.length === 0 && <p className="muted">{messages.noMatches}</p>}
        {truncated && <p className="muted">{messages.moreMatches}</p>}
      </div>
    );
  }

  return (
    <div className="value-picker">
      <SearchBox value={typed} onChange={setTyped} label={messages.searchIn(title)} />
      {listed ? (
        list(choicesAmong(listed, member, search), false)
      ) : (
        <Loaded call={call}>
          {({ main }) => list(main.groupings[0]?.categories ?? [], main.truncated)}
        </Loaded>
      )}
      <Button
        size="small"
        text={messages.clear}
        disabled={picked.length === 0}
        onClick={() => onChange([])}
      />
    </div>
  );
}
