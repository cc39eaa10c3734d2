import { Button, Checkbox } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { SearchBox } from '../../../ui/SearchBox';
import { useBook } from '../use-book';
import { siteWords as words } from './messages';

const OFFERED = 100;

interface Props {
  value: number[];
  onChange: (locations: number[]) => void;
  error?: string;
}

/** Any number of sites, from however many there are. */
export function SitePicker({ value, onChange, error }: Props): ReactNode {
  const { locations } = useBook();
  const [typed, setTyped] = useState('');
  // Those chosen before come first. Later choices stay where they are, under the pointer.
  const [first] = useState(() => new Set(value));
  const chosen = new Set(value);
  const found = locations
    .filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()))
    .sort((a, b) => Number(first.has(b.id)) - Number(first.has(a.id)));
  const toggle = (id: number): void =>
    onChange(chosen.has(id) ? value.filter((other) => other !== id) : [...value, id]);

  return (
    <div className="site-picker" role="group" aria-label={words.sites}>
      <SearchBox value={typed} onChange={setTyped} label={words.findSites} />
      <div className="site-choices">
        {found.slice(0, OFFERED).map(({ id, name }) => (
          <Checkbox key={id} checked={chosen.has(id)} onChange={() => toggle(id)}>
            <bdi>{name}</bdi>
          </Checkbox>
        ))}
        {found.length > OFFERED && <p className="muted">{words.more(found.length - OFFERED)}</p>}
        {found.length === 0 && <p className="muted">{words.noMatch}</p>}
      </div>
      <div className="row">
        <bdi className="muted" role="status">
          {words.chosen(value.length)}
        </bdi>
        <Button
          variant="minimal"
          size="small"
          text={words.chooseAll(found.length)}
          disabled={found.length === 0}
          onClick={() => onChange([...new Set([...value, ...found.map(({ id }) => id)])])}
        />
        <Button
          variant="minimal"
          size="small"
          text={words.chooseNone}
          onClick={() => onChange([])}
        />
      </div>
      {error && (
        <p className="book-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
