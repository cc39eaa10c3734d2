import { watchRenders } from './renders.mjs';

const VIEWPORT = { width: 1440, height: 900 };
const TYPES = ['bar', 'line', 'area', 'heatmap'];
const SITES = ['North', 'South', 'East', 'West'];
/** Once round the first four tiles, twice. Each step pushes others, and all that lie below them. */
const LAP = [
  [540, 0],
  [540, 330],
  [0, 330],
  [0, 0],
];
const PATH = [...LAP, ...LAP, [540, 330]];
const MOVES_A_LEG = 30;
export const DRAG_ROWS = 24 * SITES.length;

/** Two years of monthly readings for four sites. */
export function dragRecords() {
  const rows = Array.from({ length: 24 }, (_, month) => month).flatMap((month) =>
    SITES.map((site, at) => {
      const date = new Date(Date.UTC(2023, month, 1)).toISOString().slice(0, 10);
      return `${date},Electricity,${site},kWh,${100 + ((month * 37 + at * 91) % 400)}`;
    }),
  );
  return new Blob([['Date,Indicator,Location,Data_Unit,Data', ...rows].join('\n')]);
}

export function dragView(widgets) {
  const viewCharts = Array.from({ length: widgets }, (_, at) => ({
    key: `c${at}`,
    chartType: TYPES[at % TYPES.length],
    version: 1,
    title: `Chart ${at + 1}`,
    query: { measures: ['esg.data'], dimensions: ['esg.date.month', 'esg.location'] },
    options: {},
    layouts: { lg: { x: (at % 2) * 12, y: Math.floor(at / 2) * 10, w: 12, h: 10 } },
  }));
  return { viewTitle: `${widgets} widgets`, dateRange: 'All time', viewCharts };
}

/** Runs in the page: notes the time between frames from now on. */
function watchFrames() {
  window.frameTimes = [];
  let last;
  const note = (now) => {
    if (last !== undefined) window.frameTimes.push(now - last);
    last = now;
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}

/** Drags the first widget about and drops it. Returns each frame's time, and the charts drawn again. */
export async function timeDrag(browser, { origin, token }, view) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await context.addCookies([{ name: 'tessera_session', value: token, url: origin }]);
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`${origin}/insights/reports/bookmarks/${view.viewId}?edit`);
  await page.waitForFunction(
    (count) =>
      document.querySelectorAll('.editable-tile .widget').length === count &&
      !document.querySelector('[aria-busy=true]') &&
      document.getAnimations().length === 0,
    view.viewCharts.length,
  );
  await page.waitForTimeout(1000);

  const { x, y } = await page.locator('.tile-handle').first().boundingBox();
  const from = { x: x + 200, y: y + 100 };
  await page.mouse.move(from.x, from.y);
  await page.evaluate(watchRenders);
  await page.evaluate(watchFrames);
  await page.mouse.down();
  for (const [dx, dy] of PATH)
    await page.mouse.move(from.x + dx, from.y + dy, { steps: MOVES_A_LEG });
  await page.mouse.up();
  await page.waitForTimeout(250);

  const frames = await page.evaluate('frameTimes');
  const redrawn = await page.evaluate('redrawnCharts()');
  if (await page.getByRole('button', { name: 'Undo' }).isDisabled())
    throw new Error('The drag moved nothing.');
  await context.close();
  return { frames, redrawn };
}
