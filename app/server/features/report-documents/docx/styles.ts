import {
  AlignmentType,
  BorderStyle,
  LeaderType,
  LevelFormat,
  LineRuleType,
  TabStopType,
  type IBorderOptions,
  type ILevelsOptions,
  type IParagraphStyleOptions,
  type IStylesOptions,
} from 'docx';
import { bulletAt, CELL, COLORS, HEADINGS, INDENT, PARAGRAPHS, TEXT_WIDTH } from '../look';
import type { TextStyle } from '../look';
import type { Level, List, Paragraph } from '../model';
import { halves, twips } from './text';

export const STYLE_OF: Record<Paragraph['look'], string> = {
  body: 'BodyText',
  lead: 'Lead',
  quote: 'Quote',
  note: 'Note',
  caption: 'Caption',
};

export function rule(points: number, color: string, space = 0): IBorderOptions {
  return { style: BorderStyle.SINGLE, size: points * 8, color, space };
}

type Style = Pick<IParagraphStyleOptions, 'run' | 'paragraph'>;

function styleOf(text: TextStyle, paragraph: Style['paragraph'] = {}, leading = 1.25): Style {
  const { size, color, bold, before, after } = text;
  const line = { line: Math.round(240 * leading), lineRule: LineRuleType.AUTO };
  return {
    run: { size: halves(size), color, bold },
    paragraph: { ...paragraph, spacing: { before: twips(before), after: twips(after), ...line } },
  };
}

function headingStyle(level: Level): Style {
  const border = level === 1 ? { bottom: rule(1.5, COLORS.accent, 8) } : undefined;
  const paragraph = { keepNext: true, keepLines: true, outlineLevel: level - 1, border };
  return styleOf({ ...HEADINGS[level], bold: true }, paragraph, 1.1);
}

const named = (id: string, name: string, style: Style): IParagraphStyleOptions => ({
  id,
  name,
  basedOn: 'Normal',
  quickFormat: true,
  ...style,
});

const body = { ...PARAGRAPHS.body, size: 10 };
const small = { ...body, size: CELL.size + 0.5, after: 0 };
const atEnd = { type: TabStopType.RIGHT, position: twips(TEXT_WIDTH) };
const marginal = styleOf({ ...PARAGRAPHS.note, after: 0 });

export const TO_THE_END = [atEnd];
export const DOTS_TO_THE_END = [{ ...atEnd, leader: LeaderType.DOT }];

/** Named styles, so that whoever edits the file can restyle it in one place. */
export const STYLES: IStylesOptions = {
  default: {
    // Every word processor has these or stand-ins for them, so the file stays editable.
    document: {
      run: {
        font: { ascii: 'Arial', hAnsi: 'Arial', cs: 'Arial', eastAsia: 'Microsoft YaHei' },
        size: halves(body.size),
        language: { value: 'en-GB' },
      },
    },
    title: styleOf(
      { size: 30, color: COLORS.surface, bold: true, before: 10, after: 12 },
      {},
      1.05,
    ),
    heading1: headingStyle(1),
    heading2: headingStyle(2),
    heading3: headingStyle(3),
    heading4: headingStyle(4),
    heading5: headingStyle(5),
    heading6: headingStyle(6),
    hyperlink: { run: { color: COLORS.accent, underline: {} } },
    listParagraph: styleOf({ ...body, after: 3.5 }),
  },
  paragraphStyles: [
    { id: 'Normal', name: 'Normal', quickFormat: true },
    named(
      'Subtitle',
      'Subtitle',
      styleOf({ size: 14, color: COLORS.onCover, before: 0, after: 0 }),
    ),
    named(STYLE_OF.body, 'Body Text', styleOf(body)),
    named(STYLE_OF.lead, 'Lead', styleOf(PARAGRAPHS.lead, { keepNext: true })),
    named(
      STYLE_OF.quote,
      'Quote',
      styleOf({ ...PARAGRAPHS.quote, size: body.size }, { indent: { left: twips(14) } }),
    ),
    named(STYLE_OF.note, 'Note', styleOf(PARAGRAPHS.note)),
    named(STYLE_OF.caption, 'caption', styleOf(PARAGRAPHS.caption, { keepNext: true })),
    named('TableText', 'Table Text', styleOf(small, {}, 1.1)),
    named('Header', 'header', marginal),
    named('Footer', 'footer', marginal),
    ...[1, 2, 3].map((level) =>
      named(
        `TOC${level}`,
        `toc ${level}`,
        styleOf(
          { ...body, bold: level === 1, before: level === 1 ? 10 : 3, after: 0 },
          { indent: { left: twips((level - 1) * 14) } },
        ),
      ),
    ),
  ],
};

const COUNTS = [LevelFormat.DECIMAL, LevelFormat.LOWER_LETTER, LevelFormat.LOWER_ROMAN];

export const indentAt = (depth: number): number => twips(INDENT * (depth + 1) + 2);

/** A list's numbering, down to its own depth. */
export function levelsOf({ ordered, depth }: List): ILevelsOptions[] {
  return Array.from({ length: depth + 1 }, (_, level) => ({
    level,
    alignment: AlignmentType.LEFT,
    format: ordered ? COUNTS[level % COUNTS.length] : LevelFormat.BULLET,
    text: ordered ? `%${level + 1}.` : bulletAt(level),
    style: { paragraph: { indent: { left: indentAt(level), hanging: twips(INDENT - 2) } } },
  }));
}
