/**
 * Runs in the page. Lists text that leaves its widget or runs into other text, for every element
 * with `data-case`. Text that CSS ends with an ellipsis counts as far as it is shown.
 */
export function textProblems() {
  // A line's box is taller than its letters, which reach about this far from its middle, in ems.
  const INK = 0.48;
  const corners = (left, top, right, bottom) => [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];

  function svgOutline(text) {
    const { x, width } = text.getBBox();
    const size = Number(text.getAttribute('font-size'));
    const middle = Number(text.getAttribute('y')) - size * 0.35;
    return corners(x, middle - size * INK, x + width, middle + size * INK).map(([x, y]) => {
      const point = new DOMPoint(x, y).matrixTransform(text.getScreenCTM());
      return [point.x, point.y];
    });
  }

  function htmlOutlines(node, problems) {
    const range = document.createRange();
    range.selectNode(node);
    const reach = parseFloat(getComputedStyle(node.parentElement).fontSize) * INK;
    let cutter = node.parentElement;
    while (cutter && getComputedStyle(cutter).textOverflow !== 'ellipsis')
      cutter = cutter.parentElement;
    if (cutter?.scrollWidth > cutter?.clientWidth && !cutter.closest('[title]')) {
      problems.push(`"${node.data}" is cut, with no tooltip`);
    }
    const limit = cutter?.getBoundingClientRect() ?? { left: -Infinity, right: Infinity };
    const shown = (x) => Math.min(Math.max(x, limit.left), limit.right);
    return [...range.getClientRects()]
      .filter(({ left, right }) => shown(left) < shown(right))
      .map(({ left, right, top, height }) => {
        const middle = top + height / 2;
        return corners(shown(left), middle - reach, shown(right), middle + reach);
      });
  }

  /** Two rectangles at any angle overlap unless the direction of some edge separates them. */
  function overlap(a, b) {
    return [a, b].every((shape) =>
      [0, 1].every((edge) => {
        const [dx, dy] = [0, 1].map((axis) => shape[edge + 1][axis] - shape[edge][axis]);
        const [one, two] = [a, b].map((points) =>
          points.map(([x, y]) => (x * dx + y * dy) / Math.hypot(dx, dy)),
        );
        return (
          Math.min(Math.max(...one), Math.max(...two)) -
            Math.max(Math.min(...one), Math.min(...two)) >
          0.5
        );
      }),
    );
  }

  return [...document.querySelectorAll('[data-case]')].flatMap((tile) => {
    const problems = [];
    const texts = [];
    if (tile.scrollWidth > tile.clientWidth || tile.scrollHeight > tile.clientHeight) {
      problems.push('overflows its size');
    }
    const walker = document.createTreeWalker(tile, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      if (!node.data.trim() || parent.tagName === 'title') continue;
      // A table or a drawing that is larger than its widget scrolls.
      const frame = (parent.closest('svg, table') ?? tile).getBoundingClientRect();
      const outside = ([x, y]) =>
        x < frame.left - 1 || x > frame.right + 1 || y < frame.top - 1 || y > frame.bottom + 1;
      for (const outline of parent.closest('svg')
        ? [svgOutline(parent)]
        : htmlOutlines(node, problems)) {
        if (outline.some(outside)) problems.push(`"${node.data}" leaves the frame`);
        const hit = texts.find((other) => other.node !== node && overlap(outline, other.outline));
        if (hit) problems.push(`"${node.data}" overlaps "${hit.node.data}"`);
        texts.push({ node, outline });
      }
    }
    return problems.slice(0, 2).map((problem) => `${tile.dataset.case}: ${problem}`);
  });
}
