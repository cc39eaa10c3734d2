import type { ThemeMode } from './theme';

export const PALETTE_NAMES = [
  'palette1',
  'palette2',
  'palette3',
  'palette4',
  'palette5',
  'palette6',
  'palette7',
  'palette8',
  'schemePaired',
  'category10',
] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

export interface Palette extends Record<ThemeMode, readonly string[]> {
  title: string;
}

const swatches = (list: string): string[] => list.split(' ');

const PAIRED = swatches(
  '#a6cee3 #1f78b4 #b2df8a #33a02c #fb9a99 #e31a1c #fdbf6f #ff7f00 #cab2d6 #6a3d9a #ffff99 #b15928',
);
const CATEGORY_10 = swatches(
  '#1f77b4 #ff7f0e #2ca02c #d62728 #9467bd #8c564b #e377c2 #7f7f7f #bcbd22 #17becf',
);

/** Neighbours differ in lightness as well as hue. */
export const PALETTES: Record<PaletteName, Palette> = {
  palette1: {
    title: 'Mosaic',
    light: swatches('#12806e #e9a83a #3458a6 #e0714f #7cc0dc #80538d #bad370 #885c3e'),
    dark: swatches('#3fbfa5 #edb858 #7494df #e88862 #aee2f7 #ad7db4 #c6df8a #b88270'),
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
  palette5: {
    title: 'Forest',
    light: swatches('#2e7d32 #b5cc5a #17493b #6cc3a0 #8a7a2a #cfe3a8 #3f8f9b #5c4a32'),
    dark: swatches('#62b866 #cfe07f #2f8068 #94dcbf #b8a648 #e2efc6 #5fb4c1 #97805f'),
  },
  palette6: {
    title: 'Sunset',
    light: swatches('#d1432f #f6b042 #6b2c6f #f28f79 #a3245c #f5d98b #3d3a7c #c79ad1'),
    dark: swatches('#f06f5b #f8c46f #a565aa #f7b3a3 #d85590 #f9e7b3 #7a76c4 #dcbbe3'),
  },
  palette7: {
    title: 'Slate',
    light: swatches('#44546a #c9a35b #8fa9c4 #7b4b4b #b9c7b0 #23303f #5f8f8a #c7a6b5'),
    dark: swatches('#8498b3 #dcbd7f #b9cde1 #b07c7c #d2ddcb #596c84 #7fb3ad #dcc0cc'),
  },
  palette8: {
    title: 'Vivid',
    light: swatches('#4353e8 #ff8a1f #00b398 #e6317b #8fd14f #8e3bd6 #ffd23f #17a8e6'),
    dark: swatches('#7f8bff #ffa552 #2fd6bc #ff66a3 #abe374 #b574f0 #ffdf73 #55c4f5'),
  },
  // Cynthia Brewer's Paired and d3's Category 10, which people know by these names.
  schemePaired: {
    title: 'Paired',
    light: PAIRED,
    dark: PAIRED,
  },
  category10: { title: 'Category 10', light: CATEGORY_10, dark: CATEGORY_10 },
};

export function paletteColor(name: PaletteName, mode: ThemeMode, position: number): string {
  const palette = PALETTES[name][mode];
  return palette[position % palette.length] ?? 'currentColor';
}
