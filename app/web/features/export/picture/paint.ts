import { messages } from '../messages';
import type { Attributes } from './markup';
import type { Paint, Sketch } from './picture';

export function penFor(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error(messages.noCanvas);
  return pen;
}

/** Turns any CSS colour into hex and an opacity, the one form that every SVG reader knows. */
export function colorReader(pen: CanvasRenderingContext2D): Sketch['paint'] {
  const known = new Map<string, Paint | undefined>();
  function pixel(color: string): number[] {
    pen.clearRect(0, 0, 1, 1);
    pen.fillStyle = 'transparent';
    pen.fillStyle = color;
    pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data];
  }
  function read(color: string): Paint | undefined {
    const [red = 0, green = 0, blue = 0, alpha = 0] = pixel(color);
    if (alpha === 0) return undefined;
    const hex = [red, green, blue].map((part) => part.toString(16).padStart(2, '0')).join('');
    return { color: `#${hex}`, opacity: alpha < 255 ? alpha / 255 : undefined };
  }
  return (color) => {
    if (!known.has(color)) known.set(color, read(color));
    return known.get(color);
  };
}

export function painted(part: 'fill' | 'stroke', paint: Paint | undefined): Attributes {
  return { [part]: paint?.color ?? 'none', [`${part}-opacity`]: paint?.opacity };
}

export function fontOf(style: CSSStyleDeclaration): Attributes {
  return {
    'font-family': style.fontFamily.replaceAll('"', "'"),
    'font-size': parseFloat(style.fontSize),
    'font-weight': style.fontWeight,
    'font-style': style.fontStyle !== 'normal' && style.fontStyle,
    'letter-spacing': parseFloat(style.letterSpacing) || undefined,
    'text-decoration': style.textDecorationLine !== 'none' && style.textDecorationLine,
  };
}
