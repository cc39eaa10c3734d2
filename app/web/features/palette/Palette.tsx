import { Dialog } from '@blueprintjs/core';
import { Search } from '@blueprintjs/icons';
import { useEffect, useId, useState, type KeyboardEvent, type ReactNode } from 'react';
import { useReturnFocus } from '../../ui/Modal';
import { messages } from './messages';
import { useChoices, type Choice, type Screen } from './use-choices';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function Palette({
  screens,
  onClose,
}: {
  screens: Screen[];
  onClose: () => void;
}): ReactNode {
  useReturnFocus();
  const id = useId();
  const [typed, setTyped] = useState('');
  const [activeKey, setActiveKey] = useState<string>();
  const { groups, isSearching, error } = useChoices(screens, typed.trim());
  const all = groups.flatMap(({ choices }) => choices);
  const active = all.find(({ key }) => key === activeKey) ?? all[0];
  const idOf = (choice: Choice): string => `${id}-${all.indexOf(choice)}`;
  const activeId = active && idOf(active);

  useEffect(() => {
    if (activeId) document.getElementById(activeId)?.scrollIntoView({ block: 'nearest' });
  }, [activeId]);

  function choose({ run }: Choice): void {
    onClose();
    run();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!active || event.nativeEvent.isComposing || !(step || event.key === 'Enter')) return;
    event.preventDefault();
    if (step) setActiveKey(all.at((all.indexOf(active) + step) % all.length)?.key);
    else choose(active);
  }

  const count = all.length > 0 ? messages.found(all.length) : messages.nothing;
  const progress = isSearching ? messages.searching : count;
  return (
    <Dialog
      isOpen
      onClose={onClose}
      className="command-palette"
      aria-labelledby={`${id}-name`}
      transitionDuration={0}
    >
      <label className="command-input">
        <Search />
        <span id={`${id}-name`} className="visually-hidden">
          {messages.open}
        </span>
        <input
          role="combobox"
          aria-expanded={all.length > 0}
          aria-controls={id}
          aria-activedescendant={activeId}
          aria-autocomplete="list"
          autoComplete="off"
          autoFocus
          maxLength={200}
          placeholder={messages.placeholder}
          value={typed}
          onChange={({ target }) => {
            setTyped(target.value);
            setActiveKey(undefined);
          }}
          onKeyDown={onKeyDown}
        />
      </label>
      <div id={id} role="listbox" aria-label={messages.results} hidden={all.length === 0}>
        {groups.map(({ title, choices }) => (
          <div key={title} role="group" aria-label={title}>
            <span className="eyebrow" aria-hidden>
              {title}
            </span>
            {choices.map((choice) => (
              <div
                key={choice.key}
                id={idOf(choice)}
                role="option"
                aria-selected={choice === active}
                onPointerMove={() => setActiveKey(choice.key)}
                onClick={() => choose(choice)}
              >
                {choice.icon}
                <bdi className="one-line">{choice.label}</bdi>
                <span className="muted">
                  <bdi>{choice.detail}</bdi>
                </span>
              </div>
            ))}
          </div>
        ))}
      </div>
      <div className="row muted command-foot">
        <bdi role="status">{error ? messages.failed(error.message) : progress}</bdi>
        <bdi aria-hidden>{messages.keys}</bdi>
      </div>
    </Dialog>
  );
}
