import { clamp, labelBlock, type Label, type Point, type Rect } from '../kit/scene';
import { lineHeight, widest, type Font } from '../kit/text';

/** The circle that a radar's axes reach to. The first points up, and the rest follow clockwise. */
export interface Web {
  centre: Point;
  radius: number;
  axes: number;
}

const PAD = 9;

export function pointOn({ centre, radius, axes }: Web, axis: number, fraction: number): Point {
  const angle = (axis / axes) * 2 * Math.PI;
  const reach = radius * fraction;
  return { x: centre.x + reach * Math.sin(angle), y: centre.y - reach * Math.cos(angle) };
}

const namesPerSide = (axes: number): number => Math.floor((axes - 1) / 2);

/** The height in which every axis can have its name. */
export function leastHeight(axes: number, font: Font): number {
  return (namesPerSide(axes) + 2) * lineHeight(font) + PAD * 2;
}

/** The largest web that leaves room for these names, shrunk to `share` of that. */
export function fitWeb(box: Rect, axes: number, names: string[], font: Font, share: number): Web {
  // The names above and below have the whole width.
  const atSides = names.filter((_, axis) => (axis * 2) % axes !== 0);
  const beside = Math.min(
    widest(atSides, font),
    Math.max(box.width * 0.21, Math.min(font.size * 6, box.width * 0.28)),
  );
  const above = names.length > 0 ? lineHeight(font) : 0;
  const radius = Math.min(box.width / 2 - beside, box.height / 2 - above) - PAD;
  const centre = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  return { centre, radius: Math.max(1, radius * share), axes };
}

/** Moves rising positions apart until they are `pitch` from each other, between two limits. */
export function spread(wanted: number[], pitch: number, from: number, to: number): number[] {
  let floor = from;
  return wanted.map((position, at) => {
    const placed = clamp(position, floor, to - (wanted.length - 1 - at) * pitch);
    floor = placed + pitch;
    return placed;
  });
}

/** A name at the end of each axis: above, below, or in a column down either side. */
export function axisNames(
  web: Web,
  box: Rect,
  names: string[],
  font: Font,
  color: string,
): Label[] {
  const { centre, radius, axes } = web;
  const line = lineHeight(font);
  const count = namesPerSide(axes);
  const lines = count * 3 * line <= radius * 2 ? 2 : 1;
  const pitch = lines * line;
  const span = Math.max(radius, (count * pitch) / 2);
  const right = Array.from({ length: count }, (_, at) =>
    pointOn(web, at + 1, 1 + PAD / 2 / radius),
  );
  const inset = span - pitch / 2 + PAD / 2;
  const heights = spread(
    right.map(({ y }) => y),
    pitch,
    centre.y - inset,
    centre.y + inset,
  );
  return names.flatMap((text, axis) => {
    const label = { ...font, text, color };
    if (axis === 0 || axis * 2 === axes) {
      const y = centre.y + (axis === 0 ? -1 : 1) * (span + PAD - 2 + line / 2);
      return labelBlock({ ...label, x: centre.x, y, anchor: 'middle' }, box.width);
    }
    const onRight = axis * 2 < axes;
    const place = (onRight ? axis : axes - axis) - 1;
    const y = heights[place] ?? centre.y;
    const rim = Math.sqrt(Math.max(0, radius ** 2 - (y - centre.y) ** 2));
    const out = Math.max(rim, pointOn(web, place + 1, 1).x - centre.x) + PAD;
    const x = centre.x + (onRight ? out : -out);
    return labelBlock(
      { ...label, x, y, anchor: onRight ? 'start' : 'end' },
      box.width / 2 - out,
      lines,
    );
  });
}
