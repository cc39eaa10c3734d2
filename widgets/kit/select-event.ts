import type { MouseEvent } from 'react';
import type { Mark, WidgetEvent } from 'tessera-esg/registry';

/** The event for a mark that is a button. A click made by the keyboard has no point of its own. */
export function selectEvent(mark: Mark, event: MouseEvent): WidgetEvent {
  const { left, width, bottom } = event.currentTarget.getBoundingClientRect();
  const point =
    event.detail === 0
      ? { x: left + width / 2, y: bottom }
      : { x: event.clientX, y: event.clientY };
  return { type: 'select', mark, point };
}
