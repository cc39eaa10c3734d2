// Whether a chart was drawn again, read from React's own record: each render of a widget's host
// gives its canvas element new props. It works on the production build.

/** Runs in the page. From here on, `redrawnCharts()` lists the titles of charts drawn again. */
export function watchRenders() {
  const propsOf = (canvas) => {
    const fiber = canvas[Object.keys(canvas).find((key) => key.startsWith('__reactFiber'))];
    return [fiber.memoizedProps, fiber.alternate?.memoizedProps].filter(Boolean);
  };
  const canvases = () => [...document.querySelectorAll('.editable-tile .host-canvas')];
  const seen = new Set(canvases().flatMap(propsOf));
  window.redrawnCharts = () =>
    canvases()
      .filter((canvas) => propsOf(canvas).some((props) => !seen.has(props)))
      .map((canvas) => canvas.closest('.tile').querySelector('h2').textContent);
}
