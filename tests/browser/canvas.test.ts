import { afterAll, beforeAll, expect, test } from 'vitest';
import { pageRunning } from '../../widgets/conformance/page';
import { launchBrowser } from './support/browser';

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());

/** A live bar chart, in a card that is transformed and clips, as the grid's are. */
function openBars(direction) {
  const script = `
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    import bar from './widgets/bar/definition';
    import View from './widgets/bar/View';
    import { buildResult } from './widgets/kit/build-result';
    import { viewProps } from './widgets/kit/test-cases';
    window.chosen = [];
    const card = document.body.appendChild(document.createElement('div'));
    card.style = 'width:300px;margin:40px;overflow:hidden;transform:translate(9px,9px)';
    const rows = [['North', 700], ['South', 400]];
    createRoot(card).render(createElement(View, viewProps(bar, {
      data: { main: buildResult({ groupings: [{ title: 'Site' }], measures: [{ unit: 'kWh' }], rows }) },
      size: { width: 300, height: 200 },
      direction: '${direction}',
      emit: ({ mark }) => window.chosen.push(mark.categories[0].label),
    })));`;
  return pageRunning(browser, script, process.cwd());
}

test.each(['ltr', 'rtl'])(
  'a bar shows an unclipped tooltip and answers a click (%s)',
  async (direction) => {
    const page = await openBars(direction);
    const [north, south] = [0, 1].map((at) => page.locator('[data-mark]').nth(at));
    expect((await north.boundingBox()).x < (await south.boundingBox()).x).toBe(direction === 'ltr');
    await south.hover();
    const tooltip = page.locator('body > [role=tooltip]');
    expect(await tooltip.textContent()).toBe('SouthAmount400 kWh');
    expect((await tooltip.boundingBox()).x).toBeGreaterThanOrEqual(0);
    await south.click();
    expect(await page.evaluate('chosen')).toEqual(['South']);
    await page.close();
  },
);

test('a first tap shows the value and a second selects', async () => {
  const page = await openBars('ltr');
  const north = page.locator('[data-mark]').first();
  await north.tap();
  expect(await page.getByRole('tooltip').textContent()).toContain('700 kWh');
  expect(await page.evaluate('chosen')).toEqual([]);
  await north.tap();
  await expect.poll(() => page.evaluate('chosen')).toEqual(['North']);
  await page.close();
});
