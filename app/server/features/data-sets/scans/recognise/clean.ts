import type { Box } from '../words';
import type { Grey } from './grey';

// Sizes are in pixels of a page drawn at about 300 dots an inch.
const DARK = 120;
const BAND = { width: 150, height: 36, filled: 0.72 };
const TILE = 8;
const WIDEST_STROKE = 2;
const RULE = { ink: 200, length: 130 };

/** Marks the dark patch that holds this pixel, and measures it. */
function flood({ width, pixels }: Grey, seen: Uint8Array, start: number): Box & { area: number } {
  const patch = { left: width, top: Infinity, right: 0, bottom: 0, area: 0 };
  const open = [start];
  const reach = (at: number): void => {
    if (seen[at] !== 0 || (pixels[at] ?? 255) >= DARK) return;
    seen[at] = 1;
    open.push(at);
  };
  seen[start] = 1;
  for (let at = open.pop(); at !== undefined; at = open.pop()) {
    const x = at % width;
    const y = (at - x) / width;
    patch.left = Math.min(patch.left, x);
    patch.right = Math.max(patch.right, x);
    patch.top = Math.min(patch.top, y);
    patch.bottom = Math.max(patch.bottom, y);
    patch.area++;
    if (x > 0) reach(at - 1);
    if (x < width - 1) reach(at + 1);
    reach(at - width);
    reach(at + width);
  }
  return patch;
}

/** Headings and totals are often white on a dark band, which Tesseract passes over. */
function invertBands(page: Grey): void {
  const { width, pixels } = page;
  const seen = new Uint8Array(pixels.length);
  for (let start = 0; start < pixels.length; start++) {
    if (seen[start] || (pixels[start] ?? 255) >= DARK) continue;
    const { left, top, right, bottom, area } = flood(page, seen, start);
    const [across, down] = [right - left + 1, bottom - top + 1];
    if (across < BAND.width || down < BAND.height || area < across * down * BAND.filled) continue;
    for (let y = top; y <= bottom; y++) {
      const [from, to] = [y * width + left, y * width + right + 1];
      const row = pixels.subarray(from, to);
      // Outside the band's own ends lie its rounded corners.
      const first = row.findIndex((value) => value < DARK) + 2;
      const last = row.findLastIndex((value) => value < DARK) - 2;
      const isEdge = y - top < 4 || bottom - y < 4;
      for (let x = 0; x < row.length; x++) {
        row[x] = isEdge || x < first || x > last ? 255 : 255 - (row[x] ?? 0);
      }
      seen.fill(1, from, to);
    }
  }
}

function spread({ width, height, pixels }: Grey, pick: (a: number, b: number) => number): Grey {
  const result = pixels.map((own, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    let value = own;
    for (let row = y - WIDEST_STROKE; row <= y + WIDEST_STROKE; row++) {
      for (let column = x - WIDEST_STROKE; column <= x + WIDEST_STROKE; column++) {
        if (column >= 0 && column < width) value = pick(value, pixels[row * width + column] ?? own);
      }
    }
    return value;
  });
  return { width, height, pixels: result };
}

/** Makes shadows and tinted rows white, and pale print darker. */
function whitenPaper({ width, height, pixels }: Grey): void {
  const [across, down] = [Math.ceil(width / TILE), Math.ceil(height / TILE)];
  const tileOf = (x: number, y: number): number => ((y / TILE) | 0) * across + ((x / TILE) | 0);
  const sums = new Uint32Array(across * down);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const tile = tileOf(x, y);
      sums[tile] = (sums[tile] ?? 0) + (pixels[y * width + x] ?? 0);
    }
  }
  const means = {
    width: across,
    height: down,
    pixels: Uint8Array.from(sums, (n) => n / TILE ** 2),
  };
  const paper = spread(spread(means, Math.max), Math.min).pixels;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const share = ((pixels[y * width + x] ?? 0) + 1) / ((paper[tileOf(x, y)] ?? 0) * 0.94 + 1);
      pixels[y * width + x] = share >= 1 ? 255 : 255 * share * share;
    }
  }
}

/** A table's rules would be read as letters, or hide the words that touch them. */
function eraseRules({ width, height, pixels }: Grey): void {
  const before = pixels.slice();
  const sweep = (lines: number, length: number, lineStep: number, step: number): void => {
    for (let line = 0; line < lines; line++) {
      let run = 0;
      for (let along = 0; along <= length; along++) {
        const at = line * lineStep + along * step;
        if (along < length && (before[at] ?? 255) < RULE.ink) {
          run++;
          continue;
        }
        for (let back = 1; run >= RULE.length && back <= run; back++) {
          const on = at - back * step;
          pixels[on] = pixels[on - lineStep] = pixels[on + lineStep] = 255;
        }
        run = 0;
      }
    }
  };
  sweep(height, width, width, 1);
  sweep(width, height, 1, width);
}

/** Leaves dark print on white. The page must lie straight. */
export function clean(page: Grey): Grey {
  invertBands(page);
  whitenPaper(page);
  eraseRules(page);
  return page;
}
