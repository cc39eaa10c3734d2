import { createCanvas, GlobalFonts, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import { DomUtils, ElementType } from 'htmlparser2';
import { facesOf, FAMILIES } from '../fonts';
import { THEME } from '../look';
import type { Picture } from '../model';
import { findAll, type Element } from './html';

interface Size {
  width: number;
  height: number;
}

/** 288 dots to the inch. */
const DOTS_PER_POINT = 4;
const ALIGNS: Record<string, 'center' | 'right'> = { middle: 'center', end: 'right' };

export function fitted({ width, height }: Size, room: Size): Size {
  const scale = Math.min(room.width / width, room.height / height);
  return { width: width * scale, height: height * scale };
}

/** On white, since a transparent PNG costs the PDF a mask of its own. */
function painted(
  size: Size,
  description: string,
  paint: (context: SKRSContext2D, dots: Size) => void,
): Picture {
  const dots = dotsOf(size);
  const canvas = createCanvas(dots.width, dots.height);
  const context = canvas.getContext('2d', { alpha: false });
  context.fillStyle = THEME.surface;
  context.fillRect(0, 0, dots.width, dots.height);
  context.imageSmoothingQuality = 'high';
  paint(context, dots);
  return { kind: 'picture', ...size, description, png: canvas.encodeSync('png') };
}

function dotsOf({ width, height }: Size): Size {
  return { width: Math.ceil(width * DOTS_PER_POINT), height: Math.ceil(height * DOTS_PER_POINT) };
}

export async function photoOf(file: Buffer, room: Size, description: string): Promise<Picture> {
  const image = await loadImage(file);
  return painted(fitted(image, room), description, (context, { width, height }) =>
    context.drawImage(image, 0, 0, width, height),
  );
}

/** Each weight is a family of its own, since the faces of one file share no name. */
function fontStack(weight: number): string {
  const nearest = ([600, 500] as const).find((one) => weight >= one) ?? 400;
  for (const { family, file } of facesOf(nearest)) {
    if (!GlobalFonts.has(family + nearest)) GlobalFonts.registerFromPath(file, family + nearest);
  }
  return FAMILIES.map((family) => family + nearest).join(', ');
}

/** The canvas shapes and orders Arabic, and finds our fonts. Its SVG reader does neither. */
function writeLabel(context: SKRSContext2D, { attribs, children }: Element): void {
  const text = children.map((one) => (one.type === ElementType.Text ? one.data : '')).join('');
  const [turn = 0] = (attribs.transform?.match(/-?[\d.]+/) ?? []).map(Number);
  context.save();
  context.translate(Number(attribs.x), Number(attribs.y));
  context.rotate((turn * Math.PI) / 180);
  context.font = `${attribs['font-size']}px ${fontStack(Number(attribs['font-weight']))}`;
  context.textAlign = ALIGNS[attribs['text-anchor'] ?? ''] ?? 'left';
  if (attribs.stroke) {
    context.strokeStyle = attribs.stroke;
    context.lineWidth = Number(attribs['stroke-width']);
    context.lineJoin = 'round';
    context.strokeText(text, 0, 0);
  }
  context.fillStyle = attribs.fill ?? THEME.text;
  context.fillText(text, 0, 0);
  context.restore();
}

/** In the drawing's own pixels. */
export function sizeOf({ attribs }: Element): Size {
  const [, , width, height] = attribs.viewBox?.split(' ') ?? [0, 0, attribs.width, attribs.height];
  return { width: Number(width), height: Number(height) };
}

export async function drawingOf(svg: Element, size: Size, description: string): Promise<Picture> {
  const own = sizeOf(svg);
  const labels = findAll(svg, 'text');
  labels.forEach((label) => DomUtils.removeElement(label));
  const { width, height } = dotsOf(size);
  svg.attribs = {
    viewBox: `0 0 ${own.width} ${own.height}`,
    ...svg.attribs,
    width: String(width),
    height: String(height),
  };
  const shapes = await loadImage(Buffer.from(DomUtils.getOuterHTML(svg, { xmlMode: true })));
  return painted(size, description, (context) => {
    context.drawImage(shapes, 0, 0);
    context.scale(width / own.width, height / own.height);
    for (const label of labels) writeLabel(context, label);
  });
}
