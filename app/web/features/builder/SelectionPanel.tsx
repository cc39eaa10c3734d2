import { Button } from '@blueprintjs/core';
import { Clipboard, Cut, Duplicate, Trash } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useCommands } from './commands';
import { messages } from './messages';
import { useBuilder } from './store';

/** What can be done with several widgets at once. */
export function SelectionPanel({ keys }: { keys: string[] }): ReactNode {
  const { copy, cut, duplicate, remove } = useCommands();
  const charts = useBuilder(({ draft }) => draft.charts);
  return (
    <div className="stack">
      <h3>{messages.selectedCount(keys.length)}</h3>
      <p className="muted">{messages.selectionHelp}</p>
      <div className="selection-actions">
        <Button icon={<Clipboard />} text={messages.copy} onClick={() => copy(keys)} />
        <Button icon={<Cut />} text={messages.cut} onClick={() => cut(keys)} />
        <Button icon={<Duplicate />} text={messages.duplicate} onClick={() => duplicate(keys)} />
        <Button icon={<Trash />} text={messages.remove} onClick={() => remove(keys)} />
      </div>
      <ul className="selection-list">
        {keys.map((key) => (
          <li key={key} className="one-line">
            <bdi>{charts[key]?.title}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
