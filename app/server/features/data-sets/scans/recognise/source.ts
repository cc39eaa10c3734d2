import { readFile } from 'node:fs/promises';
import { createCanvas, loadImage, type Canvas } from '@napi-rs/canvas';
import { imageSize } from 'image-size';
import { RAW_LIMITS } from '../../../../../contract/raw-documents';
import { rawMessages as messages, type FileKind } from '../../../../../contract/raw-uploads';
import { Refusal } from '../../../../platform/errors';
import type { PageWords } from '../words';

/** A PDF or an image, as pages. */
export interface Source {
  pages: number;
  /** Draws a page on white, at about this many pixels in all. */
  draw(page: number, pixels: number): Promise<Canvas>;
  /** Undefined for a page that is only a picture. */
  textLayer(page: number): Promise<PageWords | undefined>;
}

/** A very long strip keeps its area, but no canvas may be this long. */
const LONGEST_SIDE = 12_000;

export function scaleFor(width: number, height: number, pixels: number): number {
  return Math.min(Math.sqrt(pixels / (width * height)), LONGEST_SIDE / Math.max(width, height));
}

export function whiteCanvas(width: number, height: number): Canvas {
  const canvas = createCanvas(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
  const context = canvas.getContext('2d');
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  return canvas;
}

function damaged(): never {
  throw new Refusal(messages.damaged('image'));
}

function statedSize(bytes: Buffer): { width: number; height: number } {
  try {
    return imageSize(bytes);
  } catch {
    return damaged();
  }
}

export async function openImage(path: string): Promise<Source> {
  const bytes = await readFile(path);
  // From its header, since a small file can unpack to gigabytes.
  const { width, height } = statedSize(bytes);
  if (width * height > RAW_LIMITS.megapixels * 1e6) {
    throw new Refusal(messages.hugeImage(width, height));
  }
  const image = await loadImage(bytes).catch(damaged);
  return {
    pages: 1,
    async draw(_page, pixels) {
      const scale = Math.min(3, scaleFor(image.width, image.height, pixels));
      const canvas = whiteCanvas(image.width * scale, image.height * scale);
      canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas;
    },
    textLayer: async () => undefined,
  };
}

export type ScanKind = Exclude<FileKind, 'sheet'>;
