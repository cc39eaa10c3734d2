import type { ThemeMode } from './theme';

export const PALETTE_NAMES = ['palette1', 'palette2', 'palette3', 'palette4'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

export interface Palette extends Record<ThemeMode, readonly string[]> {
  title: string;
}

const swatches = (list: string): string[] => list.split(' ');

/** Neighbours differ in lightness as well as hue. */
export const PALETTES: Record<PaletteName, Palette> = {
  palette1: {
    title: 'Mosaic',
    light: swatches('#12806e #e9a83a #3a5ba0 #e0714f #7cc0dc #8b4f8f #a5c060 #8a6242'),
    dark: swatches('#3fbfa5 #f0bb5c #7493dc #ee8a6a #a2d8ee #bb82bf #b9d279 #b98f6c'),
  },
  palette2: {
    title: 'Ocean',
    light: swatches('#1f5fa8 #56b9d0 #16335e #8f9fe6 #0f8a8a #b6d9f2 #5d4fa8 #7fd6b5'),
    dark: swatches('#5c9ce6 #7fd6e8 #3b64a8 #b1bcf5 #2fb3b3 #d0e7f8 #8c7fdb #9be6c8'),
  },
  palette3: {
    title: 'Earth',
    light: swatches('#b8552f #e5b558 #5d6b2f #d9927a #6d3b2a #a9b873 #8c7a5b #3f6660'),
    dark: swatches('#e07d55 #efc978 #8fa04f #ebb4a1 #a8674f #c6d396 #b3a180 #6a9e96'),
  },
  palette4: {
    title: 'Orchard',
    light: swatches('#7a3f8c #ef8fa3 #2f7d5b #f2b63d #c23d63 #9aa5e0 #4a2c66 #8cc79a'),
    dark: swatches('#b57cc7 #f6aebd #55b58b #f6c968 #e56b8d #b9c1ef #8462a8 #aedcb9'),
  },
};

export function paletteColor(name: PaletteName, mode: ThemeMode, position: number): string {
  const palette = PALETTES[name][mode];
  return palette[position % palette.length] ?? 'currentColor';
}
