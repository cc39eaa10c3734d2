import { messages } from '../messages';
import type { Picture } from './picture';

function fontFaces(): CSSFontFaceRule[] {
  return [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule);
}

function covers(unicodeRange: string, letters: number[]): boolean {
  return (unicodeRange || 'U+0-10FFFF').split(',').some((part) => {
    const [from = '', to = from] = part.trim().slice(2).split('-');
    const [low, high] = [
      parseInt(from.replaceAll('?', '0'), 16),
      parseInt(to.replaceAll('?', 'F'), 16),
    ];
    return letters.some((letter) => letter >= low && letter <= high);
  });
}

function dataUrlOf(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

/** Style rules that carry the page's fonts in themselves, for the letters in these pictures. */
export async function embeddedFonts(pictures: Picture[]): Promise<string> {
  const written = pictures.flatMap(({ texts }) => texts.map(({ text }) => text)).join('');
  const letters = [...new Set(written)].map((letter) => letter.codePointAt(0) ?? 0);
  const rules = fontFaces().map(async ({ style, cssText, parentStyleSheet }) => {
    const family = style.getPropertyValue('font-family').replaceAll('"', '');
    const address = /url\("?([^")]+)/.exec(style.getPropertyValue('src'))?.[1];
    const used = pictures.some(({ markup }) => markup.includes(family));
    if (!address || !used || !covers(style.getPropertyValue('unicode-range'), letters)) return '';
    const response = await fetch(new URL(address, parentStyleSheet?.href ?? location.href));
    if (!response.ok) throw new Error(messages.noFont);
    return cssText.replace(/src:[^;]*;/, `src: url(${await dataUrlOf(await response.blob())});`);
  });
  return (await Promise.all(rules)).join('');
}
