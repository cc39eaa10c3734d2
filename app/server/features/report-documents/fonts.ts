import { createRequire } from 'node:module';
import path from 'node:path';

export interface Face {
  family: string;
  file: string;
  weight: 400 | 500 | 600;
  italic: boolean;
}

const { resolve } = createRequire(import.meta.url);

function shipped(name: string): string {
  return path.join(path.dirname(resolve('tessera-esg/package.json')), 'fonts', `${name}.woff`);
}

function installed(name: string, subset: string, weight: number, italic = false): string {
  const file = `${name}-${subset}-${weight}-${italic ? 'italic' : 'normal'}.woff`;
  return resolve(`@fontsource/${name}/files/${file}`);
}

export const ARABIC_FAMILY = 'TesseraArabic';

/** A letter is set in the first of these that has it. */
const FILES: Record<string, (weight: number, italic: boolean) => string> = {
  TesseraLatin: (weight, italic) => installed('poppins', 'latin', weight, italic),
  TesseraAccents: (weight, italic) => installed('poppins', 'latin-ext', weight, italic),
  TesseraEuropean: (weight, italic) =>
    shipped(`NotoSans-${`${weight > 500 ? 'Bold' : ''}${italic ? 'Italic' : ''}` || 'Regular'}`),
  // Noto's Arabic builds its letters from shared strokes and dots, which cannot be copied out of a PDF.
  [ARABIC_FAMILY]: (weight) => installed('ibm-plex-sans-arabic', 'arabic', weight),
  TesseraHebrew: () => shipped('NotoSansHebrew'),
  TesseraEastAsian: () => shipped('NotoSansCJK'),
};

export const FAMILIES = Object.keys(FILES);

/** Every family in this weight and slant, or in the nearest that it has. */
export function facesOf(weight: Face['weight'], italic = false): Face[] {
  return Object.entries(FILES).map(([family, fileOf]) => ({
    family,
    file: fileOf(weight, italic),
    weight,
    italic,
  }));
}
