export type Attributes = Record<string, string | number | false | undefined>;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** XML has no way to write control characters or half a surrogate pair. */
export function escaped(text: string): string {
  return text
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign] ?? '')
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ');
}

export const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** `inner` is markup. An attribute that is undefined or false is left out. */
export function tag(name: string, attributes: Attributes, inner = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined || value === false) return '';
    return ` ${key}="${typeof value === 'number' ? rounded(value) : escaped(value)}"`;
  });
  return `<${name}${written.join('')}${inner ? `>${inner}</${name}>` : '/>'}`;
}

export function clipped(id: string, shape: string, inner: string): string {
  return tag('clipPath', { id }, shape) + tag('g', { 'clip-path': `url(#${id})` }, inner);
}

export function matrixText({ a, b, c, d, e, f }: DOMMatrix): string {
  return `matrix(${[a, b, c, d, e, f].map(rounded).join(' ')})`;
}
