import { messages } from './messages';
import { labelBlock, type Label, type Point, type Size } from './scene';
import { textWidth, type Font } from './text';

export interface Swatch extends Point {
  color: string;
}

export interface LegendLayout {
  height: number;
  swatches: Swatch[];
  labels: Label[];
}

interface Entry {
  label: string;
  color?: string;
  full?: string;
}

export const SWATCH = 10;
export const SWATCH_ROOM = SWATCH + 6;
const GAP = 14;

/**
 * Flows entries into rows. When they need more height than there is, long names are shortened, and
 * after that the last entries give way to a count. One series needs no legend.
 */
export function layoutLegend(entries: Entry[], room: Size, font: Font): LegendLayout {
  if (entries.length < 2) return { height: 0, swatches: [], labels: [] };
  const fits = ({ height }: LegendLayout): boolean => height <= room.height;
  const widths = [1, 2, 3].map((columns) => (room.width + GAP) / columns - GAP - SWATCH_ROOM);
  const usable = widths.filter((width, at) => at === 0 || width >= font.size * 6);
  const whole = usable.map((width) => flow(entries, room.width, width, font)).find(fits);
  if (whole) return whole;
  for (let count = Math.min(entries.length - 1, 40); ; count--) {
    const rest = entries.slice(count).map(({ label }) => label);
    const more = { label: messages.more(rest.length), full: rest.join(', ') };
    const cut = flow([...entries.slice(0, count), more], room.width, Math.min(...usable), font);
    if (fits(cut) || count === 0) return cut;
  }
}

function flow(entries: Entry[], width: number, labelRoom: number, font: Font): LegendLayout {
  const pitch = font.size + 7;
  const swatches: Swatch[] = [];
  const labels: Label[] = [];
  let [x, y] = [0, pitch / 2];
  for (const { label, color, full } of entries) {
    const indent = color ? SWATCH_ROOM : 0;
    const needed = indent + Math.min(labelRoom, textWidth(label, font));
    if (x > 0 && x + needed > width + 0.01) [x, y] = [0, y + pitch];
    if (color) swatches.push({ x, y, color });
    const lines = labelBlock(
      { ...font, text: label, x: x + indent, y, anchor: 'start' },
      labelRoom,
    );
    labels.push(...lines.map((line) => ({ ...line, full: full ?? line.full })));
    x += needed + GAP;
  }
  return { height: y + pitch / 2, swatches, labels };
}
