const EDGE = 40;
const SCROLL_STEP = 18;

/** Where a mouse or a finger is, or was when it lifted. */
export function pointOf(event: Event): { x: number; y: number } | undefined {
  const touch = 'TouchEvent' in window && event instanceof TouchEvent && event.changedTouches[0];
  const pointer = event instanceof MouseEvent ? event : touch;
  return pointer ? { x: pointer.clientX, y: pointer.clientY } : undefined;
}

export function endedOnPage(event: Event): boolean {
  const point = pointOf(event);
  if (!point) return true;
  const under = document.elementsFromPoint(point.x, point.y);
  const top = under.find((element) => !element.closest('.react-draggable-dragging'));
  return Boolean(top?.closest('.builder-stage'));
}

/** A finger has no wheel, so dragging near the top or foot of the visible page scrolls it. */
export function scrollAtEdges(event: Event): void {
  const y = pointOf(event)?.y;
  if (y === undefined) return;
  const top = document.querySelector('.builder-bar')?.getBoundingClientRect().bottom ?? 0;
  const panel = document.querySelector('.builder-panel')?.getBoundingClientRect().top ?? 0;
  // On a small screen the panel lies over the foot of the page.
  const foot = panel > top + EDGE ? panel : innerHeight;
  if (y < top + EDGE) scrollBy(0, -SCROLL_STEP);
  else if (y > foot - EDGE) scrollBy(0, SCROLL_STEP);
}
