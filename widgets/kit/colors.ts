import { lab } from 'd3';
import {
  paletteColor,
  THEMES,
  type Category,
  type PaletteName,
  type Theme,
} from 'tessera-esg/registry';

export interface Paint {
  theme: Theme;
  palette: PaletteName;
}

export function colorAt({ theme, palette }: Paint, position: number): string {
  return paletteColor(palette, theme.mode, position);
}

/** Other and (none) are grey. Together, (none) is the stronger grey. */
export function greyOf({ other }: Category, categories: Category[], theme: Theme): string {
  return !other && categories.some((one) => one.other) ? theme.mutedText : theme.neutral;
}

/** Other and (none) use up no colour of the palette. */
export function categoryColors(categories: Category[], paint: Paint): string[] {
  let named = 0;
  return categories.map((category) =>
    category.value === null ? greyOf(category, categories, paint.theme) : colorAt(paint, named++),
  );
}

/** The text colour that reads best on this fill. */
export function inkOn(fill: string): string {
  return lab(fill).l > 54 ? THEMES.light.text : THEMES.light.surface;
}
