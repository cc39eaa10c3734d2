import { rounded, tag, type Attributes } from './markup';
import { painted, penFor } from './paint';
import type { Rect, Sketch } from './picture';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'] as const;
const DASHES: Record<string, [number, number]> = { dashed: [3, 2], dotted: [1, 1] };
const FITS: Record<string, string> = {
  contain: 'xMidYMid meet',
  'scale-down': 'xMidYMid meet',
  cover: 'xMidYMid slice',
};
/** Pixels kept of an image for each CSS pixel that it covers. */
const IMAGE_DENSITY = 3;

const lengthOf = (text: string, whole: number): number =>
  (parseFloat(text) || 0) * (text.endsWith('%') ? whole / 100 : 1);

/** An element's edge with its rounded corners, `inset` pixels inside it. */
export function outline(
  rect: Rect,
  style: CSSStyleDeclaration,
  look: Attributes = {},
  inset = 0,
): string {
  const [x, y, width, height] = [
    rect.x + inset,
    rect.y + inset,
    rect.width - 2 * inset,
    rect.height - 2 * inset,
  ];
  if (width <= 0 || height <= 0) return '';
  const [a = 0, b = 0, c = 0, d = 0] = CORNERS.map((corner) => {
    const radius = lengthOf(style.getPropertyValue(`border-${corner}-radius`), rect.width) - inset;
    return rounded(Math.max(0, Math.min(radius, width / 2, height / 2)));
  });
  if (a === b && b === c && c === d)
    return tag('rect', { x, y, width, height, rx: a || undefined, ...look });
  const arc = (radius: number, dx: number, dy: number): string =>
    `a${radius} ${radius} 0 0 1 ${dx * radius} ${dy * radius}`;
  const path = `M${x + a} ${y}H${x + width - b}${arc(b, 1, 1)}V${y + height - c}${arc(c, -1, 1)}H${x + d}${arc(d, -1, -1)}V${y + a}${arc(a, 1, -1)}Z`;
  return tag('path', { d: path, ...look });
}

export function clipPolygon(rect: Rect, { clipPath }: CSSStyleDeclaration): string | undefined {
  const points = /^polygon\(([^()]*)\)/
    .exec(clipPath)?.[1]
    ?.split(',')
    .map((point) => {
      const [x = '', y = ''] = point.trim().split(' ');
      return `${rounded(rect.x + lengthOf(x, rect.width))},${rounded(rect.y + lengthOf(y, rect.height))}`;
    });
  return points && tag('polygon', { points: points.join(' ') });
}

function borders(rect: Rect, style: CSSStyleDeclaration, sketch: Sketch): string {
  const sides = SIDES.map((side) => {
    const width = parseFloat(style.getPropertyValue(`border-${side}-width`));
    const paint = width > 0 && sketch.paint(style.getPropertyValue(`border-${side}-color`));
    if (!paint) return undefined;
    const dashes = DASHES[style.getPropertyValue(`border-${side}-style`)]
      ?.map((part) => part * width)
      .join(' ');
    return {
      width,
      look: { ...painted('stroke', paint), 'stroke-width': width, 'stroke-dasharray': dashes },
    };
  });
  const [top] = sides;
  if (top && sides.every((side) => JSON.stringify(side) === JSON.stringify(top)))
    return outline(rect, style, { fill: 'none', ...top.look }, top.width / 2);
  const { x, y, width, height } = rect;
  const lines = sides.map((side, at) => {
    if (!side) return '';
    const half = side.width / 2;
    const across = [y + half, x + width - half, y + height - half, x + half][at];
    const ends =
      at % 2
        ? { x1: across, x2: across, y1: y, y2: y + height }
        : { x1: x, x2: x + width, y1: across, y2: across };
    return tag('line', { ...ends, ...side.look });
  });
  return lines.join('');
}

export function backgroundAndBorders(
  rect: Rect,
  style: CSSStyleDeclaration,
  sketch: Sketch,
): string {
  const fill = sketch.paint(style.backgroundColor);
  return (fill ? outline(rect, style, painted('fill', fill)) : '') + borders(rect, style, sketch);
}

export function bitmap(
  source: HTMLImageElement | HTMLCanvasElement,
  rect: Rect,
  style: CSSStyleDeclaration,
): string {
  const [width, height] =
    source instanceof HTMLImageElement
      ? [source.naturalWidth, source.naturalHeight]
      : [source.width, source.height];
  const scale = Math.min(1, IMAGE_DENSITY * Math.max(rect.width / width, rect.height / height));
  if (!(width * height * scale > 0)) return '';
  const pen = penFor(Math.ceil(width * scale), Math.ceil(height * scale));
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  const preserveAspectRatio = FITS[style.objectFit] ?? 'none';
  return tag('image', { ...rect, preserveAspectRatio, 'xlink:href': pen.canvas.toDataURL() });
}

/** The browser draws a tick box or a radio button itself, so there is nothing to copy. */
export function choiceBox(
  input: HTMLInputElement,
  rect: Rect,
  style: CSSStyleDeclaration,
  sketch: Sketch,
): string {
  const color = (sketch.paint(style.accentColor) ?? sketch.paint(style.color))?.color;
  const round = input.type === 'radio';
  const look = input.checked
    ? { fill: color }
    : { fill: 'none', stroke: color, 'stroke-opacity': 0.6 };
  const tick = tag('path', {
    d: 'M.25 .52l.18 .2l.33 -.42',
    transform: `translate(${rect.x} ${rect.y}) scale(${rect.width} ${rect.height})`,
    fill: 'none',
    stroke: '#ffffff',
    'stroke-width': 0.14,
  });
  return (
    tag('rect', { ...rect, rx: round ? rect.width / 2 : 2, ...look }) + (input.checked ? tick : '')
  );
}
