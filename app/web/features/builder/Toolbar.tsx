import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import {
  Clean,
  Clipboard,
  History,
  KeyCommand,
  More,
  Redo,
  Select,
  Undo,
} from '@blueprintjs/icons';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { LONGEST_TITLE } from '../../../contract/views';
import { Dropdown } from '../../ui/Dropdown';
import type { ActiveRange } from '../date-range';
import { useCommands } from './commands';
import { DeviceSwitcher } from './DeviceSwitcher';
import { HistoryDialog } from './history/HistoryDialog';
import { messages } from './messages';
import { ShortcutsDialog } from './ShortcutsDialog';
import { useBuilder, useBuilderStore } from './store';
import { useShortcuts } from './use-shortcuts';

interface ToolbarProps {
  range: ActiveRange;
  saving: boolean;
  onSave: () => void;
  onCancel: () => void;
}

export function Toolbar({ range, saving, onSave, onCancel }: ToolbarProps): ReactNode {
  const { edit, undo, redo } = useBuilderStore().getState();
  const commands = useCommands();
  const title = useBuilder(({ draft }) => draft.viewTitle);
  const empty = useBuilder(({ draft }) => Object.keys(draft.charts).length === 0);
  const canUndo = useBuilder(({ done }) => done.length > 0);
  const canRedo = useBuilder(({ undone }) => undone.length > 0);
  const wantsHistory = useLocation().state === 'history';
  const [open, setOpen] = useState<'history' | 'shortcuts' | undefined>(
    wantsHistory ? 'history' : undefined,
  );
  const close = (): void => setOpen(undefined);
  useShortcuts({ onSave, onHelp: () => setOpen('shortcuts') });

  // Opening the builder, or an edit, can remove or disable whatever had the focus.
  const heading = useRef<HTMLHeadingElement>(null);
  const charts = useBuilder(({ draft }) => draft.charts);
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const isLost = document.activeElement?.matches('body, :disabled');
      if (isLost && !saving) heading.current?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [charts, canUndo, canRedo, saving]);

  const more = (
    <Menu>
      <MenuItem icon={<Clean />} text={messages.tidy} disabled={empty} onClick={commands.tidy} />
      <MenuItem
        icon={<Select />}
        text={messages.selectAll}
        disabled={empty}
        onClick={commands.selectAll}
      />
      <MenuItem icon={<Clipboard />} text={messages.paste} onClick={commands.paste} />
      <MenuDivider />
      <MenuItem icon={<History />} text={messages.history} onClick={() => setOpen('history')} />
      <MenuItem
        icon={<KeyCommand />}
        text={messages.shortcutsTitle}
        onClick={() => setOpen('shortcuts')}
      />
    </Menu>
  );
  return (
    <div className="builder-bar">
      <h1 className="visually-hidden" ref={heading} tabIndex={-1}>
        {messages.editing(title)}
      </h1>
      <input
        className="builder-title"
        aria-label={messages.dashboardTitle}
        placeholder={messages.dashboardTitle}
        maxLength={LONGEST_TITLE}
        value={title}
        onChange={({ target }) => edit((draft) => (draft.viewTitle = target.value), 'viewTitle')}
      />
      <DeviceSwitcher />
      <div className="builder-history">
        <Button
          variant="minimal"
          icon={<Undo className="mirrored" />}
          aria-label={messages.undo}
          title={messages.undo}
          disabled={!canUndo}
          onClick={undo}
        />
        <Button
          variant="minimal"
          icon={<Redo className="mirrored" />}
          aria-label={messages.redo}
          title={messages.redo}
          disabled={!canRedo}
          onClick={redo}
        />
        <Button
          className="builder-tidy"
          variant="minimal"
          icon={<Clean />}
          text={messages.tidy}
          disabled={empty}
          onClick={commands.tidy}
        />
        <Dropdown content={more}>
          <Button
            variant="minimal"
            icon={<More />}
            aria-label={messages.more}
            title={messages.more}
          />
        </Dropdown>
      </div>
      <Button text={messages.cancel} onClick={onCancel} />
      <Button text={messages.save} intent="primary" loading={saving} onClick={onSave} />
      {open === 'history' && <HistoryDialog range={range} onClose={close} />}
      {open === 'shortcuts' && <ShortcutsDialog onClose={close} />}
    </div>
  );
}
