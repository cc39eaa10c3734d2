import { expect } from 'vitest';
import { viewsApi } from '../../../app/contract/views';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const tile = (page, title) => page.getByRole('region', { name: title, exact: true });
export const textOf = (locator) => () => locator.textContent();
export const cellsOf = (scope) => () =>
  scope
    .getByRole('row')
    .evaluateAll((rows) =>
      rows.slice(1).map((row) => [...row.children].map((cell) => cell.textContent)),
    );

/** Waits until every widget on the page has drawn. */
export async function drawn(page) {
  await page.locator('.tile').first().waitFor();
  await expect.poll(() => page.locator('[aria-busy=true]').count()).toBe(0);
}

export function chart(key, chartType, query, lg, changes = {}) {
  const [x, y, w, h] = lg;
  return {
    key,
    chartType,
    version: 1,
    title: key,
    query,
    options: {},
    layouts: { lg: { x, y, w, h } },
    ...changes,
  };
}

let views = 0;

/** Stores a view on All time. `stored()` reads it back, with its charts by title. */
export async function createView(client, viewCharts, changes = {}) {
  const body = { viewTitle: `View ${++views}`, dateRange: 'All time', viewCharts, ...changes };
  const { viewId } = (await client(viewsApi.create, { body })).perspective;
  return {
    path: `/insights/reports/bookmarks/${viewId}`,
    stored: () => storedView(client, viewId),
  };
}

export async function storedView(client, id) {
  const view = await client(viewsApi.get, { params: { id } });
  return { ...view, charts: Object.fromEntries(view.viewCharts.map((each) => [each.title, each])) };
}

/** An element's box once it has stopped moving. */
export async function restingBox(locator) {
  await locator.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const moving = () => document.getAnimations().filter((each) => each instanceof CSSTransition);
    do {
      await Promise.allSettled(moving().map(({ finished }) => finished));
      await frame();
      await frame();
    } while (moving().length > 0);
  });
  return locator.boundingBox();
}

export async function centreOf(locator) {
  const { x, y, width, height } = await restingBox(locator);
  return { x: x + width / 2, y: y + height / 2 };
}

/** Drags with the mouse through each point in turn, and lets go at the last. */
export async function drag(page, from, ...points) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  for (const { x, y } of points) {
    await page.mouse.move(x, y, { steps: 10 });
    // A drop needs a dragover at its own place, after the grid has drawn the last one.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.mouse.move(x, y);
  }
  await page.mouse.up();
}

export async function dragFromPanel(page, name, to) {
  const source = button(page, `Add ${name}`);
  await source.scrollIntoViewIfNeeded();
  await drag(page, await centreOf(source), to);
}

export async function resize(page, title, dx, dy) {
  const item = page.locator('.react-grid-item').filter({ has: tile(page, title) });
  const handle = item.locator('.react-resizable-handle');
  await handle.evaluate((element) => element.scrollIntoView({ block: 'center' }));
  const from = await centreOf(handle);
  await drag(page, from, { x: from.x + dx, y: from.y + dy });
}

export async function save(page) {
  await button(page, 'Save').click();
  await button(page, 'Edit').waitFor();
}
