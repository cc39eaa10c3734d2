import poppins from './poppins-widths.json';

export interface Font {
  size: number;
  weight?: 400 | 500 | 600;
}

function widthTable(thousandths: string): Map<string, number> {
  const widths = thousandths.split(' ');
  return new Map([...poppins.characters].map((letter, at) => [letter, Number(widths[at]) / 1000]));
}

const WIDTHS = {
  400: widthTable(poppins[400]),
  500: widthTable(poppins[500]),
  600: widthTable(poppins[600]),
};

/** Other scripts fall back to a font that we cannot know, so these err on the wide side. */
function guessedWidth(letter: string): number {
  if (/\p{Mn}|\p{Cf}/u.test(letter)) return 0;
  if (/\p{Extended_Pictographic}/u.test(letter)) return 1.35;
  if (/\p{sc=Arabic}|\p{sc=Hebrew}/u.test(letter)) return 0.66;
  return /\p{sc=Latin}|\p{sc=Greek}|\p{sc=Cyrillic}/u.test(letter) ? 0.78 : 1.05;
}

/** In pixels. It needs no canvas, so the server lays a chart out exactly as the page does. */
export function textWidth(text: string, { size, weight = 400 }: Font): number {
  let ems = 0;
  for (const letter of text) ems += WIDTHS[weight].get(letter) ?? guessedWidth(letter);
  return ems * size;
}

export function widest(texts: string[], font: Font): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text, font)), 0);
}

export function lineHeight({ size }: Font): number {
  return Math.round(size * 1.3);
}

/** Rounding must not shorten a text whose own width was used to make its room. */
const SLACK = 0.01;

export function shorten(text: string, room: number, font: Font): string {
  if (textWidth(text, font) <= room + SLACK) return text;
  let kept = '';
  for (const letter of text) {
    if (textWidth(`${kept}${letter}…`, font) > room) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

export interface Wrapped {
  lines: string[];
  /** Nothing had to be cut. */
  whole: boolean;
}

/** Breaks between words. What still does not fit ends in an ellipsis. */
export function wrap(text: string, room: number, maxLines: number, font: Font): Wrapped {
  const lines: string[] = [];
  for (const word of text.trim().split(/\s+/)) {
    const joined = `${lines.at(-1)} ${word}`;
    const full = lines.length >= Math.max(1, maxLines);
    if (lines.length > 0 && (full || textWidth(joined, font) <= room + SLACK)) {
      lines[lines.length - 1] = joined;
    } else lines.push(word);
  }
  const fitted = lines.map((line) => shorten(line, room, font));
  return { lines: fitted, whole: fitted.every((line, at) => line === lines[at]) };
}
