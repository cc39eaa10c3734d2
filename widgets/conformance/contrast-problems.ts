import type { Theme } from 'tessera-esg/registry';

/** WCAG's least ratio for any text. */
const LEAST_CONTRAST = 3;
/** Paler than any colour of the dark theme, in every channel. */
const WHITE = 236;

type Coat = [color: string, opacity: number];

/** A canvas reads every notation of colour, and blends as the page does. */
function blended(canvas: OffscreenCanvasRenderingContext2D, coats: Coat[]): number[] {
  for (const [color, opacity] of coats) {
    canvas.fillStyle = color;
    canvas.globalAlpha = opacity;
    canvas.fillRect(0, 0, 1, 1);
  }
  return [...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)];
}

function luminance(channels: number[]): number {
  const [red = 0, green = 0, blue = 0] = channels
    .map((channel) => channel / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function opacityOf(element: Element | null): number {
  return element ? Number(getComputedStyle(element).opacity) * opacityOf(element.parentElement) : 1;
}

/** Undefined for a picture or a gradient, which has no one colour. */
function coatOf(element: Element): Coat | undefined {
  const { fill, fillOpacity, backgroundColor, backgroundImage } = getComputedStyle(element);
  if (element instanceof SVGGeometryElement) {
    if (fill.startsWith('url')) return undefined;
    return [fill === 'none' ? 'transparent' : fill, Number(fillOpacity) * opacityOf(element)];
  }
  const pictured = backgroundImage !== 'none' || element.matches('img, image, canvas, use');
  return pictured ? undefined : [backgroundColor, opacityOf(element)];
}

/** What is painted under the middle of a text, from the bottom up. */
function coatsBehind(node: Node, parent: Element): Coat[] | undefined {
  const range = document.createRange();
  range.selectNode(node);
  const [box] = range.getClientRects();
  const stack = box
    ? document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
    : [];
  if (!stack.includes(parent)) return undefined;
  const coats = stack.slice(stack.indexOf(parent)).reverse().map(coatOf);
  return coats.every((coat) => coat !== undefined) ? coats : undefined;
}

/** The first few texts that cannot be read against what is behind them, or stand on white in the dark. */
export function contrastProblems(tile: Element, theme: Theme): string[] {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!canvas) throw new Error('The browser has no canvas.');
  // Only what a pointer can hit is found at a point.
  const reachable = document.head.appendChild(document.createElement('style'));
  reachable.textContent = '* { pointer-events: auto !important }';
  const problems = [];
  const walker = document.createTreeWalker(tile, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && problems.length < 3; node = walker.nextNode()) {
    const { parentElement: parent, textContent: words } = node;
    if (!words?.trim() || !parent || parent.closest('.widget-spoken, :disabled')) continue;
    const under = opacityOf(parent) > 0 && coatsBehind(node, parent);
    if (!under) continue;
    const { color, fill, stroke, paintOrder } = getComputedStyle(parent);
    const drawn = parent instanceof SVGElement;
    const halo: Coat[] =
      drawn && stroke !== 'none' && paintOrder.startsWith('stroke') ? [[stroke, 1]] : [];
    const behind = blended(canvas, [[theme.surface, 1], ...under, ...halo]);
    const ink = blended(canvas, [[drawn ? fill : color, opacityOf(parent)]]);
    const levels = [behind, ink].map((channels) => luminance(channels) + 0.05);
    const ratio = Math.max(...levels) / Math.min(...levels);
    if (ratio < LEAST_CONTRAST) {
      const shown = Math.floor(ratio * 10) / 10;
      problems.push(`"${words}" has a contrast of ${shown}, and needs ${LEAST_CONTRAST}`);
    } else if (theme.mode === 'dark' && !drawn && Math.min(...behind) >= WHITE) {
      problems.push(`"${words}" stands on white`);
    }
  }
  reachable.remove();
  return problems;
}
