import { PDFDocument, PDFName, type PDFContext, type PDFRef } from '@cantoo/pdf-lib';
import { rasterised, svgDocument } from '../picture/files';
import type { DrawnPage } from './page';
import { POINTS_PER_PIXEL } from './paper';
import { textLayer } from './text-layer';

/** About 300 dots to the inch. */
const DENSITY = 2.5;

interface Pdf {
  addPage(page: DrawnPage): Promise<void>;
  finish(): Promise<Blob>;
}

/** Without loss, and by the browser's own compressor, which is far quicker than the library's. */
async function imageOf(context: PDFContext, pen: CanvasRenderingContext2D): Promise<PDFRef> {
  const { width, height, data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const colors = new Uint8Array(width * height * 3);
  for (let from = 0, to = 0; from < data.length; from += 4, to += 3) {
    colors[to] = data[from] ?? 0;
    colors[to + 1] = data[from + 1] ?? 0;
    colors[to + 2] = data[from + 2] ?? 0;
  }
  const packed = new Response(
    new Blob([colors]).stream().pipeThrough(new CompressionStream('deflate')),
  );
  const image = context.stream(new Uint8Array(await packed.arrayBuffer()), {
    Type: 'XObject',
    Subtype: 'Image',
    Width: width,
    Height: height,
    ColorSpace: 'DeviceRGB',
    BitsPerComponent: 8,
    Filter: 'FlateDecode',
  });
  return context.register(image);
}

/** Each page is a picture, so the browser sets the text of every script, under text to search. */
export async function createPdf(title: string, fonts: string): Promise<Pdf> {
  const pdf = await PDFDocument.create();
  pdf.setTitle(title, { showInWindowTitleBar: true });
  pdf.setCreator('Tessera');
  const { context } = pdf;
  return {
    async addPage(drawn) {
      const [width, height] = [drawn.width * POINTS_PER_PIXEL, drawn.height * POINTS_PER_PIXEL];
      const page = pdf.addPage([width, height]);
      const pen = await rasterised(svgDocument(drawn, fonts, title), DENSITY);
      page.node.setXObject(PDFName.of('Picture'), await imageOf(context, pen));
      const commands = [
        `q ${width} 0 0 ${height} 0 0 cm /Picture Do Q`,
        `q ${POINTS_PER_PIXEL} 0 0 ${-POINTS_PER_PIXEL} 0 ${height} cm`,
        textLayer(page, drawn.texts),
        'Q',
      ];
      page.node.addContentStream(context.register(context.flateStream(commands.join('\n'))));
    },
    finish: async () => new Blob([new Uint8Array(await pdf.save())], { type: 'application/pdf' }),
  };
}
