import { Search } from '@blueprintjs/icons';
import { useEffect, useState, type ReactNode } from 'react';
import { messages } from './messages';
import { Palette } from './Palette';
import type { Screen } from './use-choices';

/** Opens the command palette, as Ctrl+K or ⌘K does. */
export function PaletteButton({ screens }: { screens: Screen[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    function toggle(event: KeyboardEvent): void {
      const { ctrlKey, metaKey, shiftKey, altKey, defaultPrevented } = event;
      if (!(ctrlKey || metaKey) || shiftKey || altKey || defaultPrevented) return;
      if (event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      // Going elsewhere from under a dialog would lose what was typed in it.
      const inDialog = document.querySelector('.bp6-dialog') !== null;
      setOpen((wasOpen) => !wasOpen && !inDialog);
    }
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, []);
  return (
    <>
      <button
        type="button"
        className="band-button band-icon"
        aria-label={messages.open}
        aria-haspopup="dialog"
        aria-keyshortcuts="Control+K Meta+K"
        title={messages.openHint}
        onClick={() => setOpen(true)}
      >
        <Search size={14} />
      </button>
      {isOpen && <Palette screens={screens} onClose={() => setOpen(false)} />}
    </>
  );
}
