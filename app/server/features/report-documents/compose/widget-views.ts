import { DomUtils, parseDocument } from 'htmlparser2';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { WidgetDefinition, WidgetViewProps } from 'tessera-esg/registry';
import { summaryOf } from '../../../../../widgets/kit/results';
import { TEXT_WIDTH, THEME } from '../look';
import { plain, type Block } from '../model';
import type { Material } from '../task';
import { findAll, wordsIn, type Element, type Root } from './html';
import { drawingOf, fitted, photoOf, sizeOf } from './pictures';
import { richText } from './rich-text';
import { tablesOf } from './tables';
import { htmlTables, resultTables } from './widget-tables';

type Shown = Pick<WidgetViewProps, 'title' | 'data' | 'options'>;

const POINTS_PER_PIXEL = 0.75;
const ROW_PIXELS = 32;
const CHART_ROOM = { width: TEXT_WIDTH, height: 600 };
const ILLUSTRATION_ROOM = { width: TEXT_WIDTH, height: 170 };
/** A chart that would have to shrink further than this could not be read. */
const LEAST_SCALE = 0.5;

async function render(
  widget: WidgetDefinition,
  shown: Shown,
): Promise<{ root: Root; ownTable: () => Block[] | undefined }> {
  const { default: View, tableOf } = await widget.view();
  const size = {
    width: Math.floor(TEXT_WIDTH / POINTS_PER_PIXEL),
    height: Math.min(320, Math.max(200, widget.size.h * ROW_PIXELS)),
  };
  const props = { ...shown, size, theme: THEME, direction: 'ltr', emit() {} } as const;
  const html = renderToStaticMarkup(createElement(View, { ...props, whole: true }));
  return {
    // SVG's names are sensitive to case.
    root: parseDocument(html, { lowerCaseTags: false, lowerCaseAttributeNames: false }),
    ownTable: () => tableOf && tablesOf(tableOf(props)),
  };
}

/** A widget of figures: the kit's canvas as a picture, and anything else as its table. */
export async function chartBlocks(widget: WidgetDefinition, shown: Shown): Promise<Block[]> {
  const { root, ownTable } = await render(widget, shown);
  const canvas = DomUtils.findOne(({ attribs }) => attribs.role === 'application', root.children);
  // A canvas is busy while it waits for shapes that only a browser draws.
  const [svg] = canvas && canvas.attribs['aria-busy'] !== 'true' ? findAll(canvas, 'svg') : [];
  if (svg) {
    const own = sizeOf(svg);
    const size = fitted(own, CHART_ROOM);
    if (size.width / own.width >= LEAST_SCALE) {
      return [await drawingOf(svg, size, summaryOf(shown.title, shown.data.main))];
    }
  }
  const [table] = findAll(root, 'table');
  return ownTable() ?? (table ? htmlTables(table) : resultTables(shown.data.main));
}

/** A widget with no figures, such as a title, a link or an illustration: its picture and its words. */
export async function ornamentBlocks(
  widget: WidgetDefinition,
  shown: Shown,
  images: Material['images'],
): Promise<Block[]> {
  const { root } = await render(widget, shown);
  const shows = (role: string): Element | null =>
    DomUtils.findOne(({ attribs }) => attribs.role === role, root.children);
  // A notice tells the dashboard's author what is missing, and is nothing for the reader.
  if (shows('status')) return [];
  const divider = shows('separator');
  if (divider)
    return wordsIn(divider) ? [{ kind: 'heading', level: 5, text: wordsIn(divider) }] : [];
  const [figure] = findAll(root, 'figure');
  if (!figure) return richText(DomUtils.getOuterHTML(root), 4);

  const [svg, [photo]] = [shows('img'), findAll(figure, 'img')];
  const bytes = new Map(Object.entries(images)).get(photo?.attribs.src ?? '');
  const picture = svg
    ? await drawingOf(svg, fitted(sizeOf(svg), ILLUSTRATION_ROOM), shown.title)
    : bytes && (await photoOf(bytes, ILLUSTRATION_ROOM, shown.title));
  const captions = findAll(figure, 'figcaption').map((one) => plain(wordsIn(one), 'caption'));
  return picture ? [...captions, picture] : captions;
}
