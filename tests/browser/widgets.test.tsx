import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { renderToStaticMarkup } from 'react-dom/server';
import { optionFields, THEMES } from 'tessera-esg/registry';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { builtInWidgets } from '../../widgets';
import { dataCases, roomFor, viewProps } from '../../widgets/kit/test-cases';
import { launchBrowser } from './support/browser';
import { textProblems } from './widgets-text';

const WEIGHTS = [400, 500, 600];
let browser;
let styles;

async function bundle(contents, loader) {
  const { outputFiles } = await build({
    stdin: { contents, loader, resolveDir: '.' },
    loader: { '.woff2': 'dataurl', '.woff': 'empty', ...(loader !== 'css' && { '.css': 'empty' }) },
    bundle: true,
    write: false,
  });
  return outputFiles[0].text;
}

beforeAll(async () => {
  const own = readdirSync('widgets', { recursive: true }).filter((file) => file.endsWith('.css'));
  const sheets = [
    ...WEIGHTS.map((weight) => `@fontsource/poppins/latin-${weight}.css`),
    ...own.map((file) => `./widgets/${file}`),
  ];
  styles = await bundle(sheets.map((sheet) => `@import ${JSON.stringify(sheet)};`).join(''), 'css');
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

async function open(html, settings = {}) {
  const page = await browser.newPage(settings);
  await page.setContent(
    `<!doctype html><style>${styles}</style><body style="margin:0;font-family:Poppins">${html}`,
  );
  const loaded = await page.evaluate(async (weights) => {
    const faces = await Promise.all(
      weights.map((weight) => document.fonts.load(`${weight} 12px Poppins`)),
    );
    return faces.flat().length;
  }, WEIGHTS);
  expect(loaded).toBe(WEIGHTS.length);
  return page;
}

async function problemsIn(html) {
  const page = await open(html);
  const problems = await page.evaluate(textProblems);
  await page.close();
  return problems;
}

function settingsFor(widget) {
  const size = roomFor(widget, widget.size.minW, widget.size.minH);
  const usual = {
    'default size': {},
    'smallest, RTL': { size, direction: 'rtl', theme: THEMES.dark },
  };
  if (!process.env.TESSERA_FULL_TESTS) return usual;
  const changed = optionFields(widget).flatMap(({ name, control, defaultValue, choices, max }) => {
    const values = {
      switch: [!defaultValue],
      segments: choices.map(({ value }) => value),
      slider: [max],
    };
    return (values[control] ?? []).map((value) => [
      `${name} ${value}`,
      { options: { [name]: value } },
    ]);
  });
  return {
    ...usual,
    phone: { size: { ...roomFor(widget, 1, widget.size.h), width: 300 } },
    wide: { size: roomFor(widget, 24, widget.size.minH) },
    ...Object.fromEntries(
      changed.filter(([name]) => !/^(hideTitle|hideBorder|title|time|filter|split)/.test(name)),
    ),
  };
}

test.each(builtInWidgets)('$type keeps its text apart and inside the frame', async (widget) => {
  const { default: View } = await widget.view();
  const problems = [];
  for (const [setting, changes] of Object.entries(settingsFor(widget))) {
    const tiles = dataCases(widget).map(([name, data]) => {
      const props = viewProps(widget, { data, ...changes });
      return (
        <div key={name} data-case={`${name}, ${setting}`} dir={props.direction} style={props.size}>
          <View {...props} />
        </div>
      );
    });
    problems.push(...(await problemsIn(renderToStaticMarkup(tiles))));
  }
  expect(problems).toEqual([]);
});

test('the check notices text that overlaps or leaves', async () => {
  const text = (x, y, words) => `<text x="${x}" y="${y}" font-size="12">${words}</text>`;
  const drawing = text(0, 20, 'First') + text(10, 24, 'Second') + text(80, 50, 'Outside');
  expect(
    await problemsIn(`<div data-case="bad"><svg width="100" height="60">${drawing}</svg></div>`),
  ).toEqual(['bad: "Second" overlaps "First"', 'bad: "Outside" leaves the frame']);
});

/** A live bar chart, in a card that is transformed and clips, as the grid's are. */
async function openBars(direction, settings) {
  const page = await open(
    '<div id="card" style="width:300px;margin:40px;overflow:hidden;transform:translate(9px,9px)"></div>',
    settings,
  );
  const content = await bundle(
    `import { createElement } from 'react';
     import { createRoot } from 'react-dom/client';
     import bar from './widgets/bar/definition';
     import View from './widgets/bar/View';
     import { buildResult } from './widgets/kit/build-result';
     import { viewProps } from './widgets/kit/test-cases';
     window.chosen = [];
     const rows = [['North', 700], ['South', 400]];
     createRoot(document.getElementById('card')).render(createElement(View, viewProps(bar, {
       data: { main: buildResult({ groupings: [{ title: 'Site' }], measures: [{ unit: 'kWh' }], rows }) },
       size: { width: 300, height: 200 },
       direction: '${direction}',
       emit: ({ mark }) => window.chosen.push(mark.categories[0].label),
     })));`,
    'js',
  );
  await page.addScriptTag({ content });
  return page;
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
  const page = await openBars('ltr', { hasTouch: true });
  const north = page.locator('[data-mark]').first();
  await north.tap();
  expect(await page.getByRole('tooltip').textContent()).toContain('700 kWh');
  expect(await page.evaluate('chosen')).toEqual([]);
  await north.tap();
  await expect.poll(() => page.evaluate('chosen')).toEqual(['North']);
  await page.close();
});
