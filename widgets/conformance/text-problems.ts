type Corner = [x: number, y: number];
type Outline = Corner[];

/** A line's box is taller than its letters, which reach about this far from its middle, in ems. */
const INK = 0.48;
const CELL = 64;

const corners = (left: number, top: number, right: number, bottom: number): Outline => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

function svgOutline(text: SVGTextContentElement): Outline[] {
  if (text.getNumberOfChars() === 0) return [];
  const { x, width } = text.getBBox();
  const size = parseFloat(getComputedStyle(text).fontSize);
  const middle = text.getStartPositionOfChar(0).y - size * 0.35;
  const matrix = text.getScreenCTM() ?? undefined;
  const outline = corners(x, middle - size * INK, x + width, middle + size * INK);
  return [
    outline.map(([left, top]) => {
      const point = new DOMPoint(left, top).matrixTransform(matrix);
      return [point.x, point.y];
    }),
  ];
}

function closest(
  from: Element,
  tile: Element,
  matches: (style: CSSStyleDeclaration) => boolean,
): Element | undefined {
  for (let at: Element | null = from; at && at !== tile; at = at.parentElement) {
    if (matches(getComputedStyle(at))) return at;
  }
  return undefined;
}

/** Text that CSS ends with an ellipsis counts as far as it is shown. */
function htmlOutlines(node: Node, parent: Element, tile: Element, problems: string[]): Outline[] {
  const range = document.createRange();
  range.selectNode(node);
  const reach = parseFloat(getComputedStyle(parent).fontSize) * INK;
  const cutter = closest(
    parent,
    tile,
    ({ textOverflow, webkitLineClamp }) =>
      textOverflow === 'ellipsis' || webkitLineClamp !== 'none',
  );
  const cut =
    cutter &&
    (cutter.scrollWidth > cutter.clientWidth || cutter.scrollHeight > cutter.clientHeight + reach);
  if (cut && !cutter.closest('[title]')) {
    problems.push(`"${node.textContent}" is cut, with no tooltip`);
  }
  const limit = cutter?.getBoundingClientRect() ?? new DOMRect(-1e9, -1e9, 2e9, 2e9);
  const shown = (x: number): number => Math.min(Math.max(x, limit.left), limit.right);
  return [...range.getClientRects()].flatMap(({ left, right, top, height }) => {
    const middle = top + height / 2;
    const visible = shown(left) < shown(right) && middle < limit.bottom;
    return visible ? [corners(shown(left), middle - reach, shown(right), middle + reach)] : [];
  });
}

/** Two rectangles at any angle overlap unless the direction of some edge separates them. */
function overlap(a: Outline, b: Outline): boolean {
  return [a, b].every((shape) =>
    [0, 1].every((edge) => {
      const [[x0, y0] = [0, 0], [x1, y1] = [0, 0]] = shape.slice(edge);
      const along = (points: Outline): number[] =>
        points.map(([x, y]) => (x * (x1 - x0) + y * (y1 - y0)) / Math.hypot(x1 - x0, y1 - y0));
      const [one, two] = [along(a), along(b)];
      const start = Math.max(Math.min(...one), Math.min(...two));
      return Math.min(Math.max(...one), Math.max(...two)) - start > 0.5;
    }),
  );
}

/** The squares of a grid that an outline touches, so that only neighbours are compared. */
function cellsOf(outline: Outline): string[] {
  const [across = [], down = []] = [0, 1].map((axis) => {
    const steps = outline.map((corner) => Math.floor((corner[axis] ?? 0) / CELL));
    const first = Math.min(...steps);
    return Array.from({ length: Math.max(...steps) - first + 1 }, (_, at) => first + at);
  });
  return across.flatMap((x) => down.map((y) => `${x} ${y}`));
}

/** All that can be scrolled into view. */
function reachOf(element: Element): DOMRect {
  const { left, right, top } = element.getBoundingClientRect();
  const { scrollWidth, scrollHeight } = element;
  const x = getComputedStyle(element).direction === 'rtl' ? right - scrollWidth : left;
  return new DOMRect(x, top, scrollWidth, scrollHeight);
}

/** The first few texts that leave the widget or run into other text. */
export function textProblems(tile: Element): string[] {
  const problems: string[] = [];
  if (tile.scrollWidth > tile.clientWidth || tile.scrollHeight > tile.clientHeight) {
    problems.push('overflows its size');
  }
  const placed = new Map<string, { node: Node; outline: Outline; layer?: Element }[]>();
  const walker = document.createTreeWalker(tile, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node && problems.length < 2; node = walker.nextNode()) {
    const { parentElement: parent, textContent: words } = node;
    if (!words?.trim() || !parent?.checkVisibility()) continue;
    if (parent.closest('title, style, .widget-spoken')) continue;
    const scroller = closest(parent, tile, ({ overflow }) => /auto|scroll/.test(overflow));
    const frame =
      parent.closest('svg')?.getBoundingClientRect() ??
      (scroller ? reachOf(scroller) : tile.getBoundingClientRect());
    const outside = ([x, y]: Corner): boolean =>
      x < frame.left - 1 || x > frame.right + 1 || y < frame.top - 1 || y > frame.bottom + 1;
    const outlines =
      parent instanceof SVGTextContentElement
        ? svgOutline(parent)
        : htmlOutlines(node, parent, tile, problems);
    // What scrolls passes under whatever stays put.
    const layer = closest(parent, tile, ({ position }) => position === 'sticky') ?? scroller;
    for (const outline of outlines) {
      if (outline.some(outside)) problems.push(`"${words}" leaves the frame`);
      const cells = cellsOf(outline);
      const hit = cells
        .flatMap((cell) => placed.get(cell) ?? [])
        .find(
          (other) =>
            other.node !== node && other.layer === layer && overlap(outline, other.outline),
        );
      if (hit) problems.push(`"${words}" overlaps "${hit.node.textContent}"`);
      for (const cell of cells) {
        placed.set(cell, [...(placed.get(cell) ?? []), { node, outline, layer }]);
      }
    }
  }
  return problems;
}
