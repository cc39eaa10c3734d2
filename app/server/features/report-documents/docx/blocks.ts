import {
  Bookmark,
  ImageRun,
  InternalHyperlink,
  Paragraph,
  Tab,
  TextRun,
  type FileChild,
  type IParagraphOptions,
} from 'docx';
import { COLORS, PARAGRAPHS } from '../look';
import {
  textOf,
  type Block,
  type Entry,
  type Heading,
  type List,
  type Pages,
  type Picture,
} from '../model';
import type { Paragraph as ParagraphBlock } from '../model';
import { isRightToLeft, printable } from '../scripts';
import { DOTS_TO_THE_END, indentAt, rule, STYLE_OF } from './styles';
import { calloutOf, headlineOf, pageNumberOf, tableOf } from './tables';
import { paragraphOf, runsOf, twips } from './text';

export interface References {
  pages: Pages;
  /** Each list has a numbering of its own, so that it counts from 1. */
  lists: Map<List, string>;
}

const PIXELS_PER_POINT = 4 / 3;

function paragraph({ look, runs, item }: ParagraphBlock, { lists }: References): Paragraph {
  const reference = item?.number === undefined ? undefined : lists.get(item.list);
  const level = item?.list.depth ?? 0;
  const side = isRightToLeft(textOf(runs)) ? 'right' : 'left';
  return paragraphOf(runs, {
    style: item ? 'ListParagraph' : STYLE_OF[look],
    ...(reference
      ? { numbering: { reference, level } }
      : item && { indent: { left: indentAt(level) } }),
    ...(item?.endsList && { spacing: { after: twips(PARAGRAPHS.body.after) } }),
    ...(look === 'quote' && { border: { [side]: rule(2, COLORS.accent, 10) } }),
  });
}

function heading({ level, text, anchor }: Heading): Paragraph {
  const isRtl = isRightToLeft(text);
  const children = runsOf({ text }, isRtl);
  return new Paragraph({
    style: `Heading${level}`,
    ...(level === 1 && { pageBreakBefore: true }),
    ...(isRtl && { bidirectional: true }),
    children: anchor ? [new Bookmark({ id: anchor, children })] : children,
  });
}

function entry({ level, text, anchor }: Entry, { pages }: References): Paragraph {
  return new Paragraph({
    style: `TOC${level}`,
    tabStops: DOTS_TO_THE_END,
    children: [
      new InternalHyperlink({ anchor, children: runsOf({ text }, false) }),
      new TextRun({ children: [new Tab()] }),
      pageNumberOf(anchor, pages),
    ],
  });
}

export function pictureOf(picture: Picture, options: IParagraphOptions): Paragraph {
  const [width, height] = [picture.width * PIXELS_PER_POINT, picture.height * PIXELS_PER_POINT];
  const description = printable(picture.description);
  const image = new ImageRun({
    type: 'png',
    data: picture.png,
    transformation: { width, height },
    altText: { name: description.slice(0, 60), description },
  });
  return new Paragraph({ ...options, children: [image] });
}

export function written(block: Block, references: References): FileChild | FileChild[] {
  switch (block.kind) {
    case 'paragraph':
      return paragraph(block, references);
    case 'heading':
      return heading(block);
    case 'entry':
      return entry(block, references);
    case 'picture':
      return pictureOf(block, { spacing: { after: twips(9) } });
    case 'headline':
      return headlineOf(block);
    case 'callout':
      return calloutOf(block);
    case 'table':
      return tableOf(block, references.pages);
  }
}
