import serveStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { builtInWidgets } from '../../widgets';
import { mustRun, scratchFolder } from '../api/support/plugins';
import { FULL } from '../support/full';
import { launchBrowser } from './support/browser';

test.runIf(FULL)(
  'every story and docs page draws, and pasted CSV reaches the widget',
  async () => {
    const root = await scratchFolder();
    await mustRun('.', 'npm', ['run', 'storybook:build', '--', '--output-dir', root]);
    const server = Fastify({ forceCloseConnections: true }).register(serveStatic, { root });
    const origin = await server.listen({ port: 0, host: '127.0.0.1' });
    const browser = await launchBrowser();
    onTestFinished(() => Promise.all([browser.close(), server.close()]));
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const problems = [];
    page.on('pageerror', ({ message }) => problems.push(`${page.url()}: ${message}`));

    const entries = Object.values((await (await fetch(`${origin}/index.json`)).json()).entries);
    expect(entries.filter(({ type }) => type === 'docs')).toHaveLength(builtInWidgets.length);
    const ends =
      '.story-card > :not(header):not(.story-waiting), .story-problem, #error-message:visible';
    for (const { id, type } of entries) {
      await page.goto(`${origin}/iframe.html?id=${id}&viewMode=${type}`);
      await page.locator(ends).first().waitFor({ state: 'attached' });
      const faults = await page.locator('.story-problem, #error-message:visible').allTextContents();
      problems.push(...faults.map((fault) => `${id}: ${fault}`));
    }
    expect(problems).toEqual([]);

    await page.goto(`${origin}/iframe.html?id=table--your-csv`);
    await page.getByRole('textbox').fill('Site,Gas (kWh)\nNorth,1200\nSouth,lots');
    await page.getByRole('alert').getByText('Row 3, column "Gas (kWh)"').waitFor();
    await page.getByRole('textbox').fill('Site,Gas (kWh)\nNorth,1200\nSouth,34');
    await page.locator('.story-card').getByText('1,234').waitFor();
    const font = await page.locator('.story-card').evaluate((card) => getComputedStyle(card).font);
    expect(font).toContain('14px / 21px');
  },
  1_800_000,
);
