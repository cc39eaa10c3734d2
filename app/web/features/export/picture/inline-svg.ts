import { asSeen, lettersOf, RIGHT_TO_LEFT } from './letters';
import { escaped, matrixText, tag, type Attributes } from './markup';
import { fontOf, painted } from './paint';
import type { Sketch } from './picture';

const LEFT_OUT = /^(title|desc|style|script|foreignObject|animate\w*|set)$/;
const SHAPES = /^(path|rect|circle|ellipse|line|polyline|polygon|text|tspan|use)$/;
/** Attributes for the page alone, and those that are written afresh from the computed style. */
const NOT_COPIED =
  /^(on|aria-|data-|xmlns|font-|fill|stroke|(class|style|role|tabindex|pointer-events|paint-order|color)$)/;
/** Each with the value that need not be written. */
const STROKE = {
  'stroke-width': '1',
  'stroke-linecap': 'butt',
  'stroke-linejoin': 'miter',
  'stroke-dasharray': 'none',
  'stroke-dashoffset': '0',
};
const TEXT = { 'text-anchor': 'start', 'dominant-baseline': 'auto', direction: 'ltr' };

function unusual(style: CSSStyleDeclaration, usual: Record<string, string>): Attributes {
  const values = Object.keys(usual).map(
    (name) => [name, style.getPropertyValue(name).replaceAll('px', '')] as const,
  );
  return Object.fromEntries(values.filter(([name, value]) => value !== usual[name]));
}

function inkOf(part: 'fill' | 'stroke', style: CSSStyleDeclaration, sketch: Sketch): Attributes {
  if (style[part].startsWith('url(')) return { [part]: style[part] };
  const paint = sketch.paint(style[part]);
  const opacity = (paint?.opacity ?? 1) * Number(style[`${part}Opacity`]);
  if (!paint || opacity === 0) return part === 'fill' ? { fill: 'none' } : {};
  return {
    ...painted(part, { color: paint.color, opacity: opacity < 1 ? opacity : undefined }),
    ...unusual(style, part === 'fill' ? { 'fill-rule': 'nonzero' } : STROKE),
  };
}

function noteText(element: SVGTextElement, style: CSSStyleDeclaration, sketch: Sketch): void {
  const matrix = element.getScreenCTM();
  if (!matrix || element.getNumberOfChars() === 0) return;
  const parts = [element, ...element.querySelectorAll('tspan')];
  const nodes = parts.flatMap((part) =>
    [...part.childNodes].filter((node) => node instanceof Text),
  );
  const written = nodes.map(({ data }) => data).join('');
  const { x, width } = element.getBBox();
  const toPicture = sketch.toPicture.multiply(matrix);
  const start = toPicture.transformPoint({ x, y: element.getStartPositionOfChar(0).y });
  const scale = Math.hypot(toPicture.a, toPicture.b);
  sketch.texts.push({
    text: RIGHT_TO_LEFT.test(written) ? asSeen(nodes.flatMap(lettersOf)) : written,
    x: start.x,
    y: start.y,
    width: width * scale,
    size: parseFloat(style.fontSize) * scale,
    angle: Math.atan2(toPicture.b, toPicture.a),
  });
  const box = sketch.place(element.getBoundingClientRect());
  // A line's box is taller than its letters, and those of neighbouring labels overlap.
  sketch.solids.push({ ...box, y: box.y + box.height * 0.15, height: box.height * 0.7 });
}

function copy(node: Node, prefix: string, sketch: Sketch): string {
  if (node instanceof Text) return escaped(node.data);
  if (!(node instanceof SVGElement) || LEFT_OUT.test(node.localName)) return '';
  const style = getComputedStyle(node);
  const name = node.localName;
  const shape = SHAPES.test(name);
  if (style.display === 'none' || style.opacity === '0' || node.hasAttribute('data-screen-only'))
    return '';
  if (shape && style.visibility !== 'visible') return '';
  const inner = [...node.childNodes].map((child) => copy(child, prefix, sketch)).join('');
  if (!inner && /^(g|defs|text)$/.test(name)) return '';
  if (node instanceof SVGTextElement) noteText(node, style, sketch);

  const own = [...node.attributes].filter((each) => !NOT_COPIED.test(each.name));
  const attributes: Attributes = {
    ...(style.transform !== 'none' && { transform: style.transform }),
    ...Object.fromEntries(own.map((each) => [each.name, each.value])),
    ...(shape && { ...inkOf('fill', style, sketch), ...inkOf('stroke', style, sketch) }),
    ...(node instanceof SVGTextContentElement && { ...fontOf(style), ...unusual(style, TEXT) }),
    ...(name === 'stop' && {
      'stop-color': sketch.paint(style.stopColor)?.color,
      ...unusual(style, { 'stop-opacity': '1' }),
    }),
    ...(name === 'svg' && { overflow: style.overflow }),
    opacity: style.opacity !== '1' && style.opacity,
  };
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value !== 'string') continue;
    const safe = (id: string): string => `${prefix}-${id.replace(/[^\w-]/g, '_')}`;
    attributes[key] =
      key === 'id'
        ? safe(value)
        : key.endsWith('href')
          ? value.replace(/^#(.*)/, (_, id) => `#${safe(id)}`)
          : value.replace(/^url\(.*#([^"')]*).*/, (_, id) => `url(#${safe(id)})`);
  }
  // Office ignores `paint-order`, and would draw a label's halo over it.
  if (name === 'text' && attributes.stroke && style.paintOrder.startsWith('stroke'))
    return (
      tag(name, { ...attributes, fill: 'none' }, inner) +
      tag(name, { ...attributes, stroke: undefined }, inner)
    );
  return tag(name, attributes, inner);
}

/** A drawing on the page, with its styles written into it, where it stands in the picture. */
export function inlineSvg(svg: SVGSVGElement, prefix: string, sketch: Sketch): string {
  const matrix = svg.getScreenCTM();
  const inner = [...svg.children].map((child) => copy(child, prefix, sketch)).join('');
  return matrix && inner
    ? tag('g', { transform: matrixText(sketch.toPicture.multiply(matrix)) }, inner)
    : '';
}
