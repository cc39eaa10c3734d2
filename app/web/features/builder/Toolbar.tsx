import { Button, HTMLSelect } from '@blueprintjs/core';
import { Redo, Undo } from '@blueprintjs/icons';
import { useEffect, type ReactNode } from 'react';
import { BREAKPOINTS } from 'tessera-esg/registry';
import { LONGEST_TITLE } from '../../../contract/views';
import { messages } from './messages';
import { useBuilder, useBuilderStore } from './store';

interface ToolbarProps {
  saving: boolean;
  onSave: () => void;
  onCancel: () => void;
}

export function Toolbar({ saving, onSave, onCancel }: ToolbarProps): ReactNode {
  const store = useBuilderStore();
  const { edit, undo, redo } = store.getState();
  const title = useBuilder(({ draft }) => draft.viewTitle);
  const breakpoint = useBuilder((state) => state.breakpoint);
  const canUndo = useBuilder(({ done }) => done.length > 0);
  const canRedo = useBuilder(({ undone }) => undone.length > 0);

  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'z') return;
      event.preventDefault();
      if (event.shiftKey) redo();
      else undo();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [undo, redo]);

  return (
    <div className="builder-bar">
      <h1 className="visually-hidden">{messages.editing(title)}</h1>
      <input
        className="builder-title"
        aria-label={messages.dashboardTitle}
        placeholder={messages.dashboardTitle}
        maxLength={LONGEST_TITLE}
        value={title}
        onChange={({ target }) => edit((draft) => (draft.viewTitle = target.value), 'viewTitle')}
      />
      <HTMLSelect
        aria-label={messages.screenSize}
        value={breakpoint}
        options={BREAKPOINTS.map((value) => ({ value, label: messages.breakpoints[value] }))}
        onChange={({ target }) =>
          store.setState({ breakpoint: BREAKPOINTS[target.selectedIndex] ?? breakpoint })
        }
      />
      <div className="builder-history">
        <Button
          variant="minimal"
          icon={<Undo className="mirrored" />}
          aria-label={messages.undo}
          disabled={!canUndo}
          onClick={undo}
        />
        <Button
          variant="minimal"
          icon={<Redo className="mirrored" />}
          aria-label={messages.redo}
          disabled={!canRedo}
          onClick={redo}
        />
      </div>
      <Button text={messages.cancel} onClick={onCancel} />
      <Button text={messages.save} intent="primary" loading={saving} onClick={onSave} />
    </div>
  );
}
