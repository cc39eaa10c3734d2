import { Button, FormGroup } from '@blueprintjs/core';
import { Cross, Plus } from '@blueprintjs/icons';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { subscriptionsApi, type Person } from '../../../contract/subscriptions';
import { SearchBox } from '../../ui/SearchBox';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useDebounced } from '../../ui/use-debounced';
import { useUser } from '../../ui/user';
import { messages } from './messages';

interface RecipientsProps {
  viewId: number;
  people: Person[];
  onChange: (people: Person[]) => void;
}

export function RecipientsField({ viewId, people, onChange }: RecipientsProps): ReactNode {
  const user = useUser();
  const [typed, setTyped] = useState('');
  const search = useDebounced(typed.trim()) || undefined;
  const call = useCall(
    subscriptionsApi.colleagues,
    { params: { id: viewId }, query: { search } },
    { enabled: search !== undefined, placeholderData: keepPreviousData },
  );
  const nameOf = ({ id, name }: Person): string => (id === user.id ? messages.me(name) : name);
  const isNew = ({ id }: Person): boolean => !people.some((person) => person.id === id);
  function add(person: Person): void {
    onChange([...people, person]);
    setTyped('');
  }
  return (
    <FormGroup label={messages.recipients} helperText={messages.recipientsHelp}>
      <div className="stack recipients">
        <div className="row">
          {people.map((person) => (
            <span key={person.id} className="chip chip-fixed" title={person.email}>
              <bdi className="one-line">{nameOf(person)}</bdi>
              {people.length > 1 && (
                <button
                  type="button"
                  aria-label={messages.remove(person.name)}
                  onClick={() => onChange(people.filter((other) => other !== person))}
                >
                  <Cross size={12} />
                </button>
              )}
            </span>
          ))}
        </div>
        {/* Enter here must not save the form. */}
        <div onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}>
          <SearchBox label={messages.addColleague} value={typed} onChange={setTyped} />
        </div>
        {search && (
          <Loaded call={call}>
            {({ items }) => (
              <div className="recipients-found" aria-live="polite">
                {items.filter(isNew).map((person) => (
                  <Button
                    key={person.id}
                    variant="minimal"
                    alignText="start"
                    icon={<Plus />}
                    ellipsizeText
                    onClick={() => add(person)}
                  >
                    <bdi>{nameOf(person)}</bdi> <bdi className="muted">{person.email}</bdi>
                  </Button>
                ))}
                {!items.some(isNew) && <bdi className="muted">{messages.nobodyFound}</bdi>}
              </div>
            )}
          </Loaded>
        )}
      </div>
    </FormGroup>
  );
}
