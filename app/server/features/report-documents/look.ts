import { THEMES } from 'tessera-esg/registry';
import type { Level, Paragraph, Tone } from './model';

// What both formats look like. Lengths are in points.

export const THEME = THEMES.light;
export const COLORS = {
  ...THEME,
  cover: '#0b4a40',
  onCover: '#cfe8e0',
  warning: '#8a4b00',
  warningFill: '#fdf4e3',
};
export const TONES: Record<Tone, string> = {
  good: THEME.good,
  bad: THEME.bad,
  neutral: THEME.text,
};

/** A4. */
export const PAGE = { width: 595.3, height: 841.9, side: 57, top: 76, bottom: 68, edge: 34 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.side;
export const COVER = { logo: { width: 190, height: 64 }, above: 96, height: 270, padding: 32 };
export const CELL = { size: 8.5, across: 6, down: 4 };
export const INDENT = 18;

export interface TextStyle {
  size: number;
  color: string;
  before: number;
  after: number;
  bold?: boolean;
}

export const HEADINGS: Record<Level, TextStyle> = {
  1: { size: 22, color: COLORS.cover, before: 0, after: 10 },
  2: { size: 15, color: COLORS.accent, before: 20, after: 4 },
  3: { size: 12.5, color: COLORS.text, before: 16, after: 4 },
  4: { size: 10.5, color: COLORS.accent, before: 12, after: 5 },
  5: { size: 10.5, color: COLORS.text, before: 8, after: 3 },
  6: { size: 9.5, color: COLORS.mutedText, before: 6, after: 3 },
};

export const PARAGRAPHS: Record<Paragraph['look'], TextStyle> = {
  body: { size: 9.5, color: COLORS.text, before: 0, after: 7 },
  lead: { size: 11, color: COLORS.mutedText, before: 0, after: 6 },
  quote: { size: 9.5, color: COLORS.mutedText, before: 2, after: 9 },
  note: { size: 8, color: COLORS.mutedText, before: 0, after: 7 },
  caption: { size: 9.5, color: COLORS.text, before: 8, after: 5, bold: true },
};

/** A long title is set smaller, so that it keeps to its panel. */
export const titleSize = (title: string): number => (title.length > 60 ? 20 : 30);

/** So is a long figure. */
export function figureSize(text: string, isFirst: boolean): number {
  if (text.length > 19) return isFirst ? 11.5 : 9;
  return isFirst ? 16 : 11;
}

export const bulletAt = (depth: number): string => (depth % 2 === 0 ? '•' : '–');
