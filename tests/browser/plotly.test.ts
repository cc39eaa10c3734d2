import { afterAll, beforeAll, expect, test } from 'vitest';
import { pageRunning } from '../../widgets/conformance/page';
import { MARKUP } from '../../widgets/kit/test-cases';
import { openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { button, chart, createView, drawn, tile } from './support/dashboard';
import { uploadRows } from '../api/support/query';

const TYPES = ['sankey', 'radar', 'emissions_lineage'];

let browser;
let stage;
beforeAll(async () => {
  browser = await launchBrowser();
  const script = `
    ${TYPES.map((type) => `import ${type} from './widgets/${type}/definition';`).join('')}
    import { openStage } from './widgets/conformance/stage';
    import { buildResult } from './widgets/kit/build-result';
    let open;
    window.draw = async ([type, rows, direction]) => {
      open?.clear();
      open = await openStage({ ${TYPES} }[type], {}, false);
      const groupings = rows[0].slice(1).map((_, at) => ({ title: 'Group' + at }));
      const main = buildResult({ groupings, measures: [{ unit: 'kWh' }], rows });
      const size = { width: 700, height: 400 };
      window.events = (await open.draw({ data: { main }, size, direction })).events;
    };`;
  stage = await pageRunning(browser, script, process.cwd());
});
afterAll(() => browser?.close());

const draw = (type, rows, direction = 'ltr') =>
  stage.evaluate(`draw(${JSON.stringify([type, rows, direction])})`);
const chosen = () =>
  stage.evaluate('events.map(({ mark }) => mark.categories.map(({ label }) => label).join(" > "))');

async function clickEach(selector) {
  for (const shape of await stage.locator(selector).all()) {
    const { x, y, width, height } = await shape.boundingBox();
    await stage.mouse.click(x + width / 2, y + height / 2);
  }
}

test.each(['ltr', 'rtl'])(
  'Q8: a circle of flows draws, and each shape answers (%s)',
  async (direction) => {
    const rows = [
      ['A', 'B', 50],
      ['B', 'A', 30],
      ['A', 'A', 2],
    ];
    await draw('sankey', rows, direction);
    await clickEach('.sankey-link');
    expect((await chosen()).sort()).toEqual(['A > A', 'A > B', 'B > A']);
    await clickEach('.sankey-node .node-rect');
    const members = await stage.evaluate(
      'events.slice(3).map(({ mark }) => mark.categories[0].filter)',
    );
    expect(members.map(({ member, values }) => `${member} ${values}`).sort()).toEqual([
      'esg.group0 A',
      'esg.group0 B',
      'esg.group1 A',
      'esg.group1 B',
    ]);
  },
);

test.each([3, 4, 7])('the radar’s targets lie on Plotly’s points, with %i axes', async (axes) => {
  await draw(
    'radar',
    Array.from({ length: axes }, (_, at) => [`Axis ${at}`, 100 - at * 50]),
  );
  for (let axis = 0; axis < axes; axis++) {
    await stage.getByRole('application').press('ArrowRight');
    const [ours, theirs] = await Promise.all(
      [stage.locator('circle'), stage.locator('.scatterlayer .point').nth(axis)].map(
        async (one) => {
          const { x, y, width, height } = await one.boundingBox();
          return [x + width / 2, y + height / 2];
        },
      ),
    );
    expect(Math.hypot(ours[0] - theirs[0], ours[1] - theirs[1])).toBeLessThan(1);
  }
});

test.each(TYPES)('Q16: labels stay plain text in the %s and its tooltips', async (type) => {
  const groupings = { radar: 1, sankey: 2, emissions_lineage: 3 }[type];
  await draw(
    type,
    MARKUP.map((label, at) => [...Array(groupings).fill(label), 9 - at]),
  );
  expect(await stage.locator('svg text').allTextContents()).toEqual(expect.arrayContaining(MARKUP));
  const titles = [];
  for (let step = 0; step < MARKUP.length; step++) {
    await stage.getByRole('application').press('ArrowDown');
    titles.push(await stage.locator('[role=tooltip] strong').textContent());
  }
  expect(titles.sort()).toEqual(MARKUP.toSorted());
  expect(await stage.locator('.modebar-btn').count()).toBe(0);
});

test('in the app, Plotly loads on demand and after a failure, and a source leads to its rows', async () => {
  const app = await startApp();
  try {
    const client = await app.client();
    const gas = {
      Indicator: 'Gas',
      Data_Unit: 'kWh',
      Scope: 1,
      Emission_Factor_Unit: 'kgCO2e/kWh',
    };
    await uploadRows(client, [
      { ...gas, Data: 10_000, Emission_Factor: 0.2 },
      { ...gas, Data: 4321, Emission_Factor: 0.1 },
    ]);
    const query = {
      measures: ['emissions.co2e'],
      dimensions: ['esg.kpi', 'esg.sector', 'esg.scope'],
    };
    const [bars, lineage] = [
      await createView(client, [chart('Bars', 'bar', query, [0, 0, 24, 14])]),
      await createView(client, [chart('Lineage', 'emissions_lineage', query, [0, 0, 24, 14])]),
    ];
    const page = await openPage(browser, app, { token: client.token });
    let asked = 0;
    await page.route(/plotly-bundle/, (route) =>
      ++asked === 1 ? route.abort() : route.continue(),
    );
    await page.goto(bars.path);
    await drawn(page);
    expect(asked).toBe(0);

    await page.goto(lineage.path);
    await button(tile(page, 'Lineage'), 'Try again').click();
    await page.locator('.sankey-link').waitFor();
    for (const key of ['Home', 'Enter']) await page.getByRole('application').press(key);
    const lines = page
      .getByRole('dialog', { name: 'How Gas was worked out' })
      .getByRole('listitem');
    expect(await lines.locator('b').allTextContents()).toEqual([
      ...['10,000 kWh', '0.2 kgCO2e/kWh', '2 tCO2e'],
      ...['4,321 kWh', '0.1 kgCO2e/kWh', '0.432 tCO2e'],
    ]);
    await button(lines.last(), 'See the rows').click();
    await expect
      .poll(() => page.locator('tbody tr').allTextContents())
      .toEqual([expect.stringContaining('4,321')]);
  } finally {
    await app.stop();
  }
});
