import { asSeen, lettersOf, RIGHT_TO_LEFT, textOf, type Letter } from './letters';
import { escaped, tag } from './markup';
import { fontOf, painted } from './paint';
import { contains, type Sketch } from './picture';

const ELLIPSIS = '…';

/** The box that ends this text with an ellipsis, if the text is too long for it. */
function shortenedBy(element: Element | null): Element | undefined {
  if (!element) return undefined;
  const { display, textOverflow } = getComputedStyle(element);
  if (display === 'inline') return shortenedBy(element.parentElement);
  return textOverflow === 'ellipsis' && element.scrollWidth > element.clientWidth
    ? element
    : undefined;
}

function shortened(line: Letter[], limit: Element, width: number): Letter[] {
  const { left, right } = limit.getBoundingClientRect();
  if (line.every(({ box }) => box.left >= left - 1 && box.right <= right + 1)) return line;
  const backwards = line.some(({ box }) => box.left < left - 1);
  const kept = line.filter(({ box }) =>
    backwards ? box.left >= left + width : box.right <= right - width,
  );
  const edge = backwards
    ? Math.min(...kept.map(({ box }) => box.left)) - width
    : Math.max(...kept.map(({ box }) => box.right));
  const [first, last] = [kept[0], kept.at(-1)];
  if (!first || !last) return [];
  const dots = { text: ELLIPSIS, box: new DOMRect(edge, first.box.y, width, first.box.height) };
  return Math.abs(first.box.x - edge) < Math.abs(last.box.x - edge)
    ? [dots, ...kept]
    : [...kept, dots];
}

/** The text in pieces that each lie on one line and run one way. */
function piecesOf(node: Text, pen: CanvasRenderingContext2D): Letter[][] {
  const range = document.createRange();
  range.selectNodeContents(node);
  const boxes = [...range.getClientRects()];
  const limit = shortenedBy(node.parentElement);
  const simple = !limit && node.data === node.data.trim() && !RIGHT_TO_LEFT.test(node.data);
  if (simple && boxes[0] && boxes.length === 1) return [[{ text: node.data, box: boxes[0] }]];
  const pieces = boxes.map((): Letter[] => []);
  for (const letter of lettersOf(node)) {
    const { x, y, width, height } = letter.box;
    pieces[boxes.findIndex((box) => contains(box, x + width / 2, y + height / 2))]?.push(letter);
  }
  const written = ({ text }: Letter): boolean => text.trim() !== '';
  return pieces
    .map((piece) => (limit ? shortened(piece, limit, pen.measureText(ELLIPSIS).width) : piece))
    .map((piece) => piece.slice(piece.findIndex(written), piece.findLastIndex(written) + 1));
}

/** A bracket alone in its piece faces the way that the letter beside it shows the line to run. */
function runsBackwards(first: Letter, last: Letter, node: Text): boolean {
  if (first !== last || !RIGHT_TO_LEFT.test(node.data)) return last.box.left < first.box.left;
  const line = lettersOf(node).filter(({ box }) => Math.abs(box.y - first.box.y) < box.height / 2);
  const at = Math.max(
    1,
    line.findIndex(({ box }) => box.x === first.box.x),
  );
  return (line[at]?.box.left ?? Infinity) < (line[at - 1]?.box.left ?? 0);
}

function cased(text: string, { textTransform }: CSSStyleDeclaration): string {
  if (textTransform === 'uppercase') return text.toUpperCase();
  return textTransform === 'lowercase' ? text.toLowerCase() : text;
}

/** A text node as SVG text, wrapped and shortened as it is on the page. */
export function htmlText(node: Text, style: CSSStyleDeclaration, sketch: Sketch): string {
  if (!node.data.trim()) return '';
  const { pen } = sketch;
  pen.font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = pen.measureText('x');
  const look = { ...fontOf(style), ...painted('fill', sketch.paint(style.color)) };
  const lines = piecesOf(node, pen).map((letters) => {
    const [first, last] = [letters[0], letters.at(-1)];
    if (!first || !last) return '';
    const left = Math.min(...letters.map(({ box }) => box.left));
    const right = Math.max(...letters.map(({ box }) => box.right));
    const box = sketch.place(new DOMRect(left, first.box.y, right - left, first.box.height));
    const y = box.y + (box.height * ascent) / (ascent + descent);
    const size = parseFloat(style.fontSize);
    sketch.texts.push({
      text: cased(asSeen(letters), style),
      x: box.x,
      y,
      width: box.width,
      size,
      angle: 0,
    });
    sketch.solids.push({ ...box, y: y - size, height: size * 1.25 });
    // Programs disagree on where right-to-left text starts, but not on its middle.
    const at = runsBackwards(first, last, node)
      ? { x: box.x + box.width / 2, 'text-anchor': 'middle', direction: 'rtl' }
      : { x: box.x };
    return tag('text', { ...at, y, ...look }, escaped(cased(textOf(letters), style)));
  });
  return lines.join('');
}
