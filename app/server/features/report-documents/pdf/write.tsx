import { Document, Image, Page, renderToBuffer, Text, View } from '@react-pdf/renderer';
import type { ReactElement, ReactNode } from 'react';
import { FAMILIES } from '../fonts';
import { COLORS, COVER, PAGE, titleSize } from '../look';
import type { Model, Pages } from '../model';
import { words } from '../words';
import { flowOf } from './flow';
import { loadFonts } from './fonts';
import { Words, type Style } from './text';

const SHEET: Style = {
  padding: `${PAGE.top} ${PAGE.side} ${PAGE.bottom}`,
  fontFamily: FAMILIES,
  color: COLORS.text,
};
const MARGINAL: Style = {
  position: 'absolute',
  left: PAGE.side,
  right: PAGE.side,
  flexDirection: 'row',
  justifyContent: 'space-between',
  color: COLORS.mutedText,
};
const ONE_LINE: Style = {
  maxLines: 1,
  textOverflow: 'ellipsis',
  textAlign: 'left',
  flex: 1,
  marginRight: 12,
};

function header({ stamp }: Model, text: string): ReactNode {
  return (
    <View fixed style={{ ...MARGINAL, top: PAGE.edge }}>
      <Words size={8} style={ONE_LINE}>
        {text}
      </Words>
      <Words size={8} style={{ color: COLORS.bad, fontWeight: 600 }}>
        {stamp}
      </Words>
    </View>
  );
}

function footer({ organisation }: Model): ReactNode {
  const [page, of] = words.pageOf;
  return (
    <View fixed style={{ ...MARGINAL, top: PAGE.height - PAGE.edge - 12 }}>
      <Words size={8} style={ONE_LINE}>
        {organisation}
      </Words>
      <Text
        style={{ fontSize: 8, width: 90, textAlign: 'right' }}
        render={({ pageNumber, totalPages }) => `${page}${pageNumber}${of}${totalPages}`}
      />
    </View>
  );
}

function cover(model: Model, pages?: Pages): ReactNode {
  const { logo, title, organisation, period } = model;
  const panel: Style = {
    minHeight: COVER.height,
    padding: COVER.padding,
    marginTop: COVER.above,
    marginBottom: 24,
    justifyContent: 'flex-end',
    backgroundColor: COLORS.cover,
    color: COLORS.onCover,
  };
  const titleStyle: Style = { color: COLORS.surface, fontWeight: 600, marginVertical: 8 };
  return (
    <Page size="A4" style={SHEET}>
      {header(model, '')}
      <View style={{ height: COVER.logo.height }}>
        {logo && <Image src={logo.png} style={{ width: logo.width, height: logo.height }} />}
      </View>
      <View style={panel}>
        <Words size={14}>{organisation}</Words>
        <Words size={titleSize(title)} leading={1.25} style={titleStyle}>
          {title}
        </Words>
        <Words size={14}>{period}</Words>
      </View>
      {flowOf(model.cover, pages)}
    </Page>
  );
}

function documentOf(model: Model, pages?: Pages): ReactElement {
  const { title, organisation, chapters } = model;
  return (
    <Document
      title={title}
      author={organisation}
      creator="Tessera"
      producer="Tessera"
      language="en-GB"
    >
      {cover(model, pages)}
      {chapters.map((blocks, at) => (
        <Page key={at} size="A4" style={SHEET}>
          {header(model, title)}
          {footer(model)}
          {flowOf(blocks, pages)}
        </Page>
      ))}
    </Document>
  );
}

/** Read from the file itself, so they are where a link lands. */
async function anchorsIn(pdf: Buffer): Promise<Pages> {
  const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
  const file = await getDocument({ data: new Uint8Array(pdf), verbosity: 0 }).promise;
  const pages = new Map<string, number>();
  for (const [anchor, [page]] of Object.entries(await file.getDestinations())) {
    pages.set(anchor, (await file.getPageIndex(page)) + 1);
  }
  await file.destroy();
  return pages;
}

/** It is set twice: the first time tells which page each heading is on. */
export async function writePdf(
  model: Model,
  onHalfway: () => void,
): Promise<{ pdf: Buffer; pages: Pages }> {
  await loadFonts();
  const pages = await anchorsIn(await renderToBuffer(documentOf(model)));
  onHalfway();
  return { pdf: await renderToBuffer(documentOf(model, pages)), pages };
}
