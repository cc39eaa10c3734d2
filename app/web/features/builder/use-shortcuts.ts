import { useEffect } from 'react';
import { useCommands } from './commands';
import { useBuilderStore } from './store';

const TYPING = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]';
const OVERLAY = '.bp6-portal';

/** The builder's keys, wherever the focus is, but for those that a field or a dialog needs. */
export function useShortcuts({ onSave, onHelp }: Record<'onSave' | 'onHelp', () => void>): void {
  const store = useBuilderStore();
  const commands = useCommands();
  useEffect(() => {
    function actionFor(event: KeyboardEvent, target: Element): (() => void) | undefined {
      const { selected, undo, redo } = store.getState();
      const key = `${event.ctrlKey || event.metaKey ? 'Ctrl+' : ''}${event.key.toLowerCase()}`;
      const anywhere: Record<string, () => void> = {
        'Ctrl+z': event.shiftKey ? redo : undo,
        'Ctrl+y': redo,
        'Ctrl+s': onSave,
      };
      if (key === 'escape' && selected[0] && target.closest('.builder-panel'))
        return () => store.setState({ focus: { key: selected[0] } });
      if (anywhere[key] || target.closest(TYPING)) return anywhere[key];

      const tile = target.closest<HTMLElement>('.editable-tile')?.dataset.key;
      const keys = tile ? commands.withSelection(tile) : selected;
      const onPage: Record<string, () => void> = {
        'Ctrl+a': commands.selectAll,
        'Ctrl+v': commands.paste,
        '/': () => store.setState({ tab: 'widgets', focus: {} }),
        '?': onHelp,
      };
      const onWidgets: Record<string, false | (() => void)> = {
        'Ctrl+c': !getSelection()?.toString() && (() => commands.copy(keys)),
        'Ctrl+x': () => commands.cut(keys),
        'Ctrl+d': () => commands.duplicate(keys),
        delete: !target.closest('.builder-panel') && (() => commands.remove(keys)),
        backspace: Boolean(tile) && (() => commands.remove(keys)),
        escape: commands.selectNone,
      };
      return onPage[key] ?? ((keys.length > 0 && onWidgets[key]) || undefined);
    }

    function onKeyDown(event: KeyboardEvent): void {
      const { target } = event;
      if (event.defaultPrevented || event.altKey || !(target instanceof Element)) return;
      const action = !target.closest(OVERLAY) && event.key && actionFor(event, target);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [store, commands, onSave, onHelp]);
}
