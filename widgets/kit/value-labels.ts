import type { Label, Rect } from './scene';
import { textWidth } from './text';

export function labelRect(label: Label): Rect {
  const width = textWidth(label.text, label);
  const back = { start: 0, middle: width / 2, end: width }[label.anchor];
  return { x: label.x - back, y: label.y - label.size * 0.6, width, height: label.size * 1.2 };
}

function collide(a: Rect, b: Rect): boolean {
  const apart = a.x >= b.x + b.width + 3 || b.x >= a.x + a.width + 3;
  return !apart && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The labels that stay inside `bounds` and clear of the others. Earlier ones win. */
export function clearLabels(wanted: Label[], others: Label[], bounds: Rect): Label[] {
  const taken = others.filter(({ angle }) => !angle).map(labelRect);
  return wanted.filter((label) => {
    const rect = labelRect(label);
    const inside =
      rect.x >= bounds.x &&
      rect.y >= bounds.y &&
      rect.x + rect.width <= bounds.x + bounds.width + 0.01 &&
      rect.y + rect.height <= bounds.y + bounds.height;
    if (!inside || taken.some((other) => collide(rect, other))) return false;
    taken.push(rect);
    return true;
  });
}
