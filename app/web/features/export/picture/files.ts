import { THEMES } from 'tessera-esg/registry';
import { messages } from '../messages';
import { createCapture } from './capture';
import { embeddedFonts } from './fonts';
import { escaped, tag } from './markup';
import { penFor } from './paint';
import type { Picture } from './picture';

const PNG_DENSITY = 2;
/** The most that a browser's canvas holds. */
const CANVAS = { side: 32_000, area: 250_000_000 };

type Drawing = Pick<Picture, 'width' | 'height' | 'markup'>;

export function svgDocument(
  { width, height, markup }: Drawing,
  fonts: string,
  title: string,
): Blob {
  const root = {
    xmlns: 'http://www.w3.org/2000/svg',
    'xmlns:xlink': 'http://www.w3.org/1999/xlink',
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    'text-rendering': 'geometricPrecision',
  };
  const parts = [
    tag('title', {}, escaped(title)),
    tag('style', {}, escaped(fonts)),
    tag('rect', { width, height, fill: THEMES.light.surface }),
    markup,
  ];
  return new Blob(
    ['<?xml version="1.0" encoding="UTF-8"?>\n', tag('svg', root, parts.join('\n'))],
    { type: 'image/svg+xml' },
  );
}

export async function rasterised(svg: Blob, density: number): Promise<CanvasRenderingContext2D> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  try {
    await image.decode();
    const { naturalWidth: width, naturalHeight: height } = image;
    const scale = Math.min(
      density,
      CANVAS.side / Math.max(width, height),
      Math.sqrt(CANVAS.area / (width * height)),
    );
    const pen = penFor(Math.round(width * scale), Math.round(height * scale));
    pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    return pen;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export async function svgFile(element: Element, title: string): Promise<Blob> {
  const picture = createCapture()(element);
  const whole = { ...picture, width: Math.ceil(picture.width), height: Math.ceil(picture.height) };
  return svgDocument(whole, await embeddedFonts([picture]), title);
}

export async function pngFile(element: Element, title: string): Promise<Blob> {
  const { canvas } = await rasterised(await svgFile(element, title), PNG_DENSITY);
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!file) throw new Error(messages.noCanvas);
  return file;
}
