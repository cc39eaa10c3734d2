import { Image, Link, View } from '@react-pdf/renderer';
import type { ReactNode } from 'react';
import { bulletAt, CELL, COLORS, figureSize, HEADINGS, INDENT, PARAGRAPHS, TONES } from '../look';
import type { Block, Callout, Entry, Heading, Headline, Pages, Paragraph } from '../model';
import { textOf } from '../model';
import { isRightToLeft } from '../scripts';
import { isShort } from './lengths';
import { drawnTable } from './table';
import { QUIET_LINK, Words, type Style } from './text';

const roman = (number: number): string =>
  'x'.repeat(number / 10) +
  ['', 'i', 'ii', 'iii', 'iv', 'v', 'vi', 'vii', 'viii', 'ix'][number % 10];
const letter = (number: number): string =>
  String.fromCharCode(97 + ((number - 1) % 26)).repeat(Math.ceil(number / 26));

/** 1., then a., then i., as the editor counts. */
function markerOf({ list, number }: NonNullable<Paragraph['item']>, isRtl: boolean): string {
  if (number === undefined) return '';
  if (!list.ordered) return bulletAt(list.depth);
  const count = ([String, letter, roman][list.depth % 3] ?? String)(number);
  return isRtl ? `.${count}` : `${count}.`;
}

function paragraph(block: Paragraph): ReactNode {
  const { look, runs, item } = block;
  const { size, color, before, after, bold } = PARAGRAPHS[look];
  const isRtl = isRightToLeft(textOf(runs));
  const side = isRtl ? 'Right' : 'Left';
  const box: Style = {
    marginTop: before,
    marginBottom: isShort(block) ? (item && !item.endsList ? 3.5 : after) : 0,
    ...(item && { [`margin${side}`]: INDENT * item.list.depth }),
    ...(look === 'quote' && {
      [`border${side}`]: `2 solid ${COLORS.accent}`,
      [`padding${side}`]: 12,
    }),
  };
  const style: Style = { color, fontWeight: bold ? 600 : 400 };
  const marker: Style = {
    position: 'absolute',
    ...(isRtl ? { right: 4 } : { left: 4 }),
    color,
  };
  return (
    <View style={box} wrap={!item || !isShort(block)}>
      {item && (
        <Words size={size} style={marker}>
          {markerOf(item, isRtl)}
        </Words>
      )}
      <Words size={size} style={{ ...style, ...(item && { [`margin${side}`]: INDENT + 2 }) }}>
        {runs}
      </Words>
    </View>
  );
}

function heading({ level, text, anchor }: Heading): ReactNode {
  const { size, color, before, after } = HEADINGS[level];
  const rule: Style = { borderBottom: `1.5 solid ${COLORS.accent}`, paddingBottom: 8 };
  // The types leave `bookmark` off a view, though the renderer takes it on any element.
  const outline = anchor && { id: anchor, bookmark: text };
  return (
    <View {...outline} style={{ marginTop: before, marginBottom: after, ...(level === 1 && rule) }}>
      <Words size={size} leading={1.3} style={{ color, fontWeight: 600 }}>
        {text}
      </Words>
    </View>
  );
}

function headline({ cells }: Headline): ReactNode {
  const panel: Style = { flexDirection: 'row', backgroundColor: COLORS.subtle, borderRadius: 4 };
  return (
    <View wrap={false} style={{ ...panel, marginBottom: 9, paddingVertical: 9 }}>
      {cells.map(({ label, text, tone = 'neutral', share }, at) => (
        <View
          key={at}
          style={{ width: `${share * 100}%`, paddingLeft: 12, justifyContent: 'space-between' }}
        >
          <Words size={8} style={{ color: COLORS.mutedText, textAlign: 'left' }}>
            {label}
          </Words>
          <Words
            size={figureSize(text, at === 0)}
            leading={at === 0 ? 1.35 : 1.45}
            style={{ color: TONES[tone], fontWeight: at === 0 || tone !== 'neutral' ? 600 : 400 }}
          >
            {text}
          </Words>
        </View>
      ))}
    </View>
  );
}

function callout({ label, text, isWarning }: Callout): ReactNode {
  const color = isWarning ? COLORS.warning : COLORS.mutedText;
  const backgroundColor = isWarning ? COLORS.warningFill : COLORS.subtle;
  const box: Style = { paddingVertical: 6, paddingHorizontal: 10, marginBottom: 9 };
  return (
    <View wrap={false} style={{ ...box, backgroundColor, borderLeft: `2 solid ${color}` }}>
      <Words size={CELL.size} style={{ color, fontWeight: 600 }}>
        {label}
      </Words>
      <Words size={CELL.size}>{text}</Words>
    </View>
  );
}

function entry({ level, text, anchor }: Entry, pages?: Pages): ReactNode {
  const style: Style = { fontWeight: level === 1 ? 600 : 400, textAlign: 'left' };
  const box: Style = { marginTop: level === 1 ? 10 : 3, marginLeft: (level - 1) * 14 };
  const leader = `0.75 dotted ${COLORS.axisLine}`;
  return (
    <Link
      src={`#${anchor}`}
      wrap={false}
      style={{ ...QUIET_LINK, ...box, flexDirection: 'row', alignItems: 'flex-end' }}
    >
      <View style={{ maxWidth: '88%' }}>
        <Words size={10} style={style}>
          {text}
        </Words>
      </View>
      <View style={{ flexGrow: 1, margin: '0 5 4', borderBottom: leader }} />
      <Words size={10} style={style}>
        {String(pages?.get(anchor) ?? 0)}
      </Words>
    </Link>
  );
}

/** Without `pages` it is a trial, which needs only the block's size. */
export function drawn(block: Block, pages?: Pages): ReactNode {
  switch (block.kind) {
    case 'paragraph':
      return paragraph(block);
    case 'heading':
      return heading(block);
    case 'headline':
      return headline(block);
    case 'callout':
      return callout(block);
    case 'table':
      return drawnTable(block, pages);
    case 'entry':
      return entry(block, pages);
    case 'picture': {
      const { png, width, height } = block;
      const style = { width, height, marginBottom: 9 };
      return pages ? <Image src={png} style={style} /> : <View wrap={false} style={style} />;
    }
  }
}
