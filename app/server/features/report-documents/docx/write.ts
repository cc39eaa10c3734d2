import {
  Document,
  Footer,
  Header,
  HeightRule,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  TextRun,
  VerticalAlignTable,
  type FileChild,
  type IRunOptions,
} from 'docx';
import { shorten } from '../../../../../widgets/kit/text';
import { COLORS, COVER, PAGE, TEXT_WIDTH, titleSize } from '../look';
import type { Model, Pages } from '../model';
import { printable } from '../scripts';
import { words } from '../words';
import { pictureOf, written } from './blocks';
import { levelsOf, STYLES, TO_THE_END } from './styles';
import { fill, gap, gridOf, margins } from './tables';
import { halves, paragraphOf, runsOf, twips } from './text';

/** One line of a header or a footer. */
function marginal(style: string, start: string, end: IRunOptions): Paragraph[] {
  const text = shorten(start, TEXT_WIDTH * 0.6, { size: 8 });
  const children = [
    ...runsOf({ text }, false),
    new TextRun({ children: [new Tab()] }),
    new TextRun(end),
  ];
  return [new Paragraph({ style, tabStops: TO_THE_END, children })];
}

function coverOf({ logo, title, organisation, period }: Model): FileChild[] {
  const panel = {
    children: [
      paragraphOf(organisation, { style: 'Subtitle' }),
      paragraphOf(title, { style: 'Title', look: { size: halves(titleSize(title)) } }),
      paragraphOf(period, { style: 'Subtitle' }),
    ],
    shading: fill(COLORS.cover),
    margins: margins(COVER.padding, COVER.padding),
    verticalAlign: VerticalAlignTable.BOTTOM,
  };
  const height = { value: twips(COVER.height - COVER.padding), rule: HeightRule.ATLEAST };
  return [
    ...(logo ? [pictureOf(logo, {})] : []),
    gap(COVER.above + COVER.logo.height - (logo?.height ?? 0)),
    ...gridOf([1], [{ height, cells: [panel] }], 24),
  ];
}

/** `pages` are the PDF's, which stand in the page references until those are worked out. */
export function writeDocx(model: Model, pages: Pages): Promise<Buffer> {
  const { title, organisation, stamp } = model;
  const blocks = [...model.cover, ...model.chapters.flat()];
  const lists = new Map(
    blocks.flatMap((block, at) =>
      block.kind === 'paragraph' && block.item ? [[block.item.list, `list${at}`] as const] : [],
    ),
  );
  const headerOf = (text: string): Header =>
    new Header({
      children: marginal('Header', text, { text: stamp, bold: true, color: COLORS.bad }),
    });
  const [page, of] = words.pageOf;
  const count = { children: [page, PageNumber.CURRENT, of, PageNumber.TOTAL_PAGES] };
  const [side, edge] = [twips(PAGE.side), twips(PAGE.edge)];
  return Packer.toBuffer(
    new Document({
      title: printable(title),
      creator: printable(organisation),
      lastModifiedBy: 'Tessera',
      styles: STYLES,
      features: { updateFields: true },
      numbering: {
        config: [...lists].map(([list, reference]) => ({ reference, levels: levelsOf(list) })),
      },
      sections: [
        {
          properties: {
            titlePage: true,
            page: {
              size: { width: twips(PAGE.width), height: twips(PAGE.height) },
              margin: {
                top: twips(PAGE.top),
                bottom: twips(PAGE.bottom),
                left: side,
                right: side,
                header: edge,
                footer: edge,
              },
            },
          },
          headers: { first: headerOf(''), default: headerOf(title) },
          footers: {
            first: new Footer({ children: [new Paragraph({ style: 'Footer' })] }),
            default: new Footer({ children: marginal('Footer', organisation, count) }),
          },
          children: [...coverOf(model), ...blocks.flatMap((one) => written(one, { pages, lists }))],
        },
      ],
    }),
  );
}
