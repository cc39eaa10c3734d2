import type { Grey } from './grey';

const DEGREE = Math.PI / 180;
const MOST_SKEW = 10 * DEGREE;
const EDGE = 40;

/** The angle at which the page's ink falls into the sharpest rows. Clockwise, in radians. */
export function skewOf({ width, height, pixels }: Grey): number {
  // The lower edges of marks, which a shadow or a dark desk has few of.
  const xs: number[] = [];
  const ys: number[] = [];
  for (let y = 0; y < height - 2; y++) {
    for (let x = 0; x < width; x += 2) {
      const at = y * width + x;
      if ((pixels[at + 2 * width] ?? 0) - (pixels[at] ?? 0) < EDGE) continue;
      xs.push(x);
      ys.push(y);
    }
  }
  const sharpness = (angle: number): number => {
    const rows = new Uint32Array(height + 2 * width);
    const slope = Math.tan(angle);
    for (const [at, x] of xs.entries()) {
      const row = Math.round((ys[at] ?? 0) - x * slope) + width;
      rows[row] = (rows[row] ?? 0) + 1;
    }
    return rows.reduce((sum, count) => sum + count * count, 0);
  };
  const bestNear = (centre: number, reach: number, step: number): number => {
    let [best, most] = [centre, sharpness(centre)];
    for (let angle = centre - reach; angle <= centre + reach; angle += step) {
      const found = sharpness(angle);
      if (found > most) [best, most] = [angle, found];
    }
    return best;
  };
  return bestNear(bestNear(0, MOST_SKEW, DEGREE / 2), DEGREE / 2, DEGREE / 20);
}
