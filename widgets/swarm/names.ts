import { distanceTo, labelBlock, type Label, type Point, type Rect } from '../kit/scene';
import { textWidth, type Font } from '../kit/text';
import { clearLabels, labelRect } from '../kit/value-labels';

type Named = Point & { name: string };

/** Past this many dots, only the lowest and the highest are named. */
const FEW = 12;

/** Names for a lane's dots, given lowest first, where they cover no dot and point to just one. */
export function nameDots(
  dots: Named[],
  radius: number,
  lane: Rect,
  medianX: number | undefined,
  font: Font & Pick<Label, 'halo'>,
): Label[] {
  const outermost = [...dots.slice(-1), ...dots.slice(0, 1)];
  const placed: Label[] = [];
  for (const dot of new Set([...outermost, ...(dots.length <= FEW ? dots.toReversed() : [])])) {
    const room = Math.min(textWidth(dot.name, font), font.size * 11, lane.width);
    const x = Math.max(lane.x + room / 2, Math.min(dot.x, lane.x + lane.width - room / 2));
    const reach = radius + font.size * 0.6 + 3;
    const tries = [reach, -reach].flatMap((dy) =>
      labelBlock({ ...font, text: dot.name, x, y: dot.y + dy, anchor: 'middle' }, room),
    );
    const free = tries.find((label) => {
      const rect = labelRect(label);
      const own = Math.hypot(x - dot.x, reach);
      const clear = dots.every(
        (other) =>
          distanceTo(rect, other) > radius &&
          Math.hypot(x - other.x, label.y - other.y) >= own - 0.01,
      );
      const crossed = medianX !== undefined && Math.abs(medianX - x) < rect.width / 2 + 2;
      return clear && !crossed && clearLabels([label], placed, lane).length > 0;
    });
    if (free) placed.push(free);
  }
  return placed;
}
