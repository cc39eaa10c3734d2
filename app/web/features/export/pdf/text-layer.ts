import { PDFName, type PDFContext, type PDFPage, type PDFRef } from '@cantoo/pdf-lib';
import { rounded } from '../picture/markup';
import type { TextRun } from '../picture/picture';

/** A Type 3 font has one byte for each letter. A `bfchar` block holds a hundred at most. */
const LETTERS_IN_A_FONT = 100;
/** In thousandths of the font's size. */
const LETTER_WIDTH = 500;

const hex = (value: number, digits: number): string => value.toString(16).padStart(digits, '0');

/** A font that draws nothing, and only says which letter each of its codes stands for. */
function blankFont(context: PDFContext, letters: string[]): PDFRef {
  const meanings = letters.map(
    (letter, code) =>
      `<${hex(code, 2)}> <${letter
        .split('')
        .map((unit) => hex(unit.charCodeAt(0), 4))
        .join('')}>`,
  );
  const toUnicode = [
    '/CIDInit /ProcSet findresource begin 12 dict begin begincmap',
    '/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def',
    '/CMapName /Adobe-Identity-UCS def /CMapType 2 def',
    '1 begincodespacerange <00> <ff> endcodespacerange',
    `${letters.length} beginbfchar`,
    ...meanings,
    'endbfchar endcmap CMapName currentdict /CMap defineresource pop end end',
  ];
  const font = context.obj({
    Type: 'Font',
    Subtype: 'Type3',
    FontBBox: [0, -200, LETTER_WIDTH, 800],
    FontMatrix: [0.001, 0, 0, 0.001, 0, 0],
    FirstChar: 0,
    LastChar: letters.length - 1,
    Widths: letters.map(() => LETTER_WIDTH),
    Encoding: { Type: 'Encoding', Differences: [0, ...letters.map(() => 'g')] },
    CharProcs: {
      g: context.register(context.stream(`${LETTER_WIDTH} 0 0 -200 ${LETTER_WIDTH} 800 d1`)),
    },
    ToUnicode: context.register(context.flateStream(toUnicode.join('\n'))),
  });
  return context.register(font);
}

/**
 * The drawing commands for unseen text over its picture, so that it can be searched and copied in
 * any script with no font for it. They expect CSS pixels, with y running down.
 */
export function textLayer(page: PDFPage, runs: TextRun[]): string {
  const spelt = runs.map((run) => ({
    ...run,
    letters: [...run.text.replace(/\p{Bidi_Control}/gu, '').replace(/\s/g, ' ')],
  }));
  const alphabet = [...new Set(spelt.flatMap(({ letters }) => letters))];
  const places = new Map(alphabet.map((letter, at) => [letter, at]));
  for (let font = 0; font * LETTERS_IN_A_FONT < alphabet.length; font++) {
    const letters = alphabet.slice(font * LETTERS_IN_A_FONT, (font + 1) * LETTERS_IN_A_FONT);
    page.node.setFontDictionary(PDFName.of(`T${font}`), blankFont(page.doc.context, letters));
  }
  const commands = spelt.map(({ letters, x, y, width, size, angle }) => {
    if (letters.length === 0 || width <= 0 || size <= 0) return '';
    const stretch = width / ((letters.length * size * LETTER_WIDTH) / 1000);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    let current: number | undefined;
    const shown = letters.map((letter) => {
      const place = places.get(letter) ?? 0;
      const font = Math.floor(place / LETTERS_IN_A_FONT);
      const change =
        font === current
          ? ''
          : `${current === undefined ? '' : '> Tj '}/T${font} ${rounded(size)} Tf <`;
      current = font;
      return change + hex(place % LETTERS_IN_A_FONT, 2);
    });
    return `${rounded(stretch * 100)} Tz ${[cos, sin, sin, -cos, x, y].map(rounded).join(' ')} Tm ${shown.join('')}> Tj`;
  });
  return ['BT 3 Tr', ...commands, 'ET'].join('\n');
}
