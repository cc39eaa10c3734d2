import { PopoverNext, type PopoverNextProps } from '@blueprintjs/core';
import type { KeyboardEvent, ReactNode } from 'react';

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

/** Arrow keys move through the items of a menu, as Tab does. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const items = [
    ...event.currentTarget.querySelectorAll<HTMLElement>(
      '[role=menuitem]:not([aria-disabled=true])',
    ),
  ];
  if (!step || items.length === 0) return;
  event.preventDefault();
  const at = items.findIndex((item) => item === document.activeElement);
  items.at((Math.max(at, step < 0 ? 0 : -1) + step) % items.length)?.focus();
}

/** A menu or small panel under its button. Focus goes in, and comes back when it closes. */
export function Dropdown({ content, ...popover }: PopoverNextProps): ReactNode {
  return (
    <PopoverNext
      placement="bottom-end"
      animation="minimal"
      arrow={false}
      middleware={{ offset: { mainAxis: 6 }, flip: {}, shift: { padding: 8 } }}
      shouldReturnFocusOnClose
      autoFocus={false}
      onOpening={(node) =>
        requestAnimationFrame(() =>
          node.querySelector<HTMLElement>('.dropdown')?.focus({ preventScroll: true }),
        )
      }
      content={
        <div className="dropdown" tabIndex={-1} onKeyDown={moveFocus}>
          {content}
        </div>
      }
      {...popover}
    />
  );
}
