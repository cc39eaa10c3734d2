// Rewrites widgets/kit/poppins-widths.json from the real font: node scripts/measure-poppins.mjs
import { readFileSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium.mjs';

const span = (from, to) =>
  String.fromCodePoint(...Array.from({ length: to - from + 1 }, (_, at) => from + at));
const characters = `${span(0x20, 0x7e)}${span(0xa0, 0xff)}–—‘’“”•…€−`;

const browser = await chromium.launch({
  executablePath: await findChromium(),
});
const page = await browser.newPage();
const table = { characters };
for (const weight of [400, 500, 600]) {
  const file = `node_modules/@fontsource/poppins/files/poppins-latin-${weight}-normal.woff2`;
  const widths = await page.evaluate(
    async ([name, data, text]) => {
      document.fonts.add(await new FontFace(name, `url(data:font/woff2;base64,${data})`).load());
      const context = document.createElement('canvas').getContext('2d');
      context.font = `1000px ${name}`;
      return [...text].map((character) => Math.round(context.measureText(character).width));
    },
    [`Poppins${weight}`, readFileSync(file, 'base64'), characters],
  );
  table[weight] = widths.join(' ');
}
await browser.close();
writeFileSync('widgets/kit/poppins-widths.json', `${JSON.stringify(table, null, 2)}\n`);
