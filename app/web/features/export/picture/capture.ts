import { backgroundAndBorders, bitmap, choiceBox, clipPolygon, outline } from './html-box';
import { htmlText } from './html-text';
import { inlineSvg } from './inline-svg';
import { clipped, tag } from './markup';
import { colorReader, penFor } from './paint';
import { contains, type Picture, type Rect, type Sketch } from './picture';

export type Capture = (element: Element) => Picture;

/** A row or list item that is taller than this may be cut between its lines. */
const TALLEST_SOLID = 300;

/** Copies elements, as they are laid out now, into plain SVG. Its pictures can share one sheet. */
export function createCapture(): Capture {
  const pen = penFor(1, 1);
  const paint = colorReader(pen);
  let ids = 0;
  return (root) => {
    const origin = root.getBoundingClientRect();
    const sketch: Sketch = {
      pen,
      paint,
      texts: [],
      solids: [],
      newId: () => `i${++ids}`,
      toPicture: new DOMMatrix().translate(-origin.x, -origin.y),
      place: ({ x, y, width, height }) => ({ x: x - origin.x, y: y - origin.y, width, height }),
    };
    const markup = draw(root, sketch.newId(), sketch);
    return {
      width: origin.width,
      height: origin.height,
      markup,
      texts: sketch.texts,
      solids: sketch.solids,
    };
  };
}

function layerOf(node: Node): number {
  if (!(node instanceof Element)) return 0;
  const { position, zIndex } = getComputedStyle(node);
  return position === 'static' ? 0 : Number(zIndex) || 0.5;
}

function contentOf(
  element: Element,
  rect: Rect,
  style: CSSStyleDeclaration,
  prefix: string,
  sketch: Sketch,
): string {
  if (element instanceof SVGSVGElement) return inlineSvg(element, prefix, sketch);
  if (element instanceof HTMLImageElement || element instanceof HTMLCanvasElement)
    return bitmap(element, rect, style);
  if (element instanceof HTMLInputElement && /checkbox|radio/.test(element.type))
    return choiceBox(element, rect, style, sketch);
  return [...element.childNodes]
    .map((node) => ({ node, layer: layerOf(node) }))
    .sort((a, b) => a.layer - b.layer)
    .map(({ node }) => {
      if (node instanceof Text) return htmlText(node, style, sketch);
      return node instanceof Element ? draw(node, prefix, sketch) : '';
    })
    .join('');
}

function cutsContent(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.overflow === 'visible' || style.textOverflow === 'ellipsis') return false;
  const overflows =
    element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
  return overflows || element instanceof SVGElement || style.borderRadius !== '0px';
}

function draw(element: Element, prefix: string, sketch: Sketch): string {
  const style = getComputedStyle(element);
  const unseen =
    style.display === 'none' ||
    style.visibility !== 'visible' ||
    style.opacity === '0' ||
    style.clipPath === 'inset(50%)';
  if (unseen || element.hasAttribute('data-screen-only')) return '';
  const rect = sketch.place(element.getBoundingClientRect());
  if (element.matches('td, th, li') && rect.height < TALLEST_SOLID) sketch.solids.push(rect);

  const textsBefore = sketch.texts.length;
  let content = contentOf(element, rect, style, prefix, sketch);
  if (content && cutsContent(element, style)) {
    content = clipped(sketch.newId(), outline(rect, style), content);
    const inside = sketch.texts.splice(textsBefore);
    sketch.texts.push(
      ...inside.filter(({ x, y, width, size, angle }) =>
        contains(rect, x + (width / 2) * Math.cos(angle), y - size / 3),
      ),
    );
  }
  const whole = backgroundAndBorders(rect, style, sketch) + content;
  const polygon = clipPolygon(rect, style);
  const shaped = polygon ? clipped(sketch.newId(), polygon, whole) : whole;
  return shaped && style.opacity !== '1' ? tag('g', { opacity: style.opacity }, shaped) : shaped;
}
