import { hcl, lab } from 'd3';
import {
  paletteColor,
  PALETTES,
  THEMES,
  type Category,
  type PaletteName,
  type QueryResult,
  type Theme,
} from 'tessera-esg/registry';

export interface Paint {
  theme: Theme;
  palette: PaletteName;
  mono?: boolean;
}

export function paintOf({
  theme,
  options,
}: {
  theme: Theme;
  options: { colorPalette: PaletteName; monoChromeColors?: boolean };
}): Paint {
  return { theme, palette: options.colorPalette, mono: options.monoChromeColors };
}

/** Lightnesses for shades of one colour, ordered so that neighbours differ clearly. */
const SHADES = { light: [42, 76, 24, 60, 88, 33, 68, 51], dark: [68, 40, 88, 54, 30, 78, 47, 61] };

/** Past the palette's end, its colours come round again lighter, and then darker. */
export function colorAt({ theme, palette, mono }: Paint, position: number): string {
  if (mono) {
    const { h, c } = hcl(paletteColor(palette, theme.mode, 0));
    const l = SHADES[theme.mode][position % SHADES[theme.mode].length] ?? 50;
    return hcl(h, c * (l > 70 ? 0.7 : 1), l).formatHex();
  }
  const color = paletteColor(palette, theme.mode, position);
  const round = Math.floor(position / PALETTES[palette][theme.mode].length) % 3;
  if (round === 0) return color;
  const { h, c, l } = hcl(color);
  return hcl(h, c * 0.75, round === 1 ? l + (94 - l) * 0.55 : l * 0.62).formatHex();
}

/** The colour of a result's measure, which it keeps across a dashboard. */
export function measureColor(paint: Paint, { measures }: QueryResult, at: number): string {
  const column = measures[at];
  const lone = column?.earlier
    ? measures.filter(({ earlier }) => earlier).length === 1
    : measures.length === 2;
  if (column?.benchmark && lone) return paint.theme.neutral;
  return colorAt(paint, column?.colorIndex ?? at);
}

/** Other and (none) are grey. Together, (none) is the stronger grey. */
export function greyOf({ other }: Category, categories: Category[], theme: Theme): string {
  return !other && categories.some((one) => one.other) ? theme.mutedText : theme.neutral;
}

/** Other and (none) use up no colour of the palette. */
export function categoryColors(categories: Category[], paint: Paint): string[] {
  let named = 0;
  return categories.map((category) =>
    category.value === null
      ? greyOf(category, categories, paint.theme)
      : colorAt(paint, category.colorIndex ?? named++),
  );
}

/** The text colour that reads best on this fill. */
export function inkOn(fill: string): string {
  return lab(fill).l > 54 ? THEMES.light.text : THEMES.light.surface;
}
