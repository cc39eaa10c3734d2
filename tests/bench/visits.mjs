import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { findChromium } from '../../scripts/chromium.mjs';

// The browser, its pauses and the moment at which the clock stops are those of the peer's timer.
const VIEWPORT = { width: 1920, height: 3000 };
/** For Chromium to finish starting, or writing its caches. */
const SETTLE_MS = 2000;
const BEFORE_CLICK_MS = 1000;

/** Runs in the page: notes when the first frame that has every chart drawn has been rendered. */
function watchForCharts(charts) {
  const check = () => {
    const drawn = document.querySelectorAll('.tile .widget').length >= charts;
    if (drawn && !document.querySelector('[aria-busy=true]'))
      setTimeout(() => (window.drawnAt = performance.now()));
    else requestAnimationFrame(check);
  };
  requestAnimationFrame(check);
}

/** Runs in the page: the time from a click until the charts have been asked again and are drawn. */
function timeClick(control) {
  const started = performance.now();
  control.click();
  return new Promise((resolve) => {
    const check = () => {
      const asked = performance.getEntriesByName(`${location.origin}/api/query`);
      const isAnswered = asked.some(({ startTime }) => startTime > started);
      if (isAnswered && !document.querySelector('[aria-busy=true]'))
        setTimeout(() => resolve(performance.now() - started));
      else requestAnimationFrame(check);
    };
    requestAnimationFrame(check);
  });
}

const scriptBytes = () =>
  performance
    .getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((all, { transferSize }) => all + transferSize, 0);

/** A browser with a profile on disk that has never seen the site, but is signed in. */
export async function newProfile({ origin, token }, view) {
  const { chromium } = await import('playwright-core');
  const folder = await mkdtemp(path.join(tmpdir(), 'tessera-profile-'));
  const context = await chromium.launchPersistentContext(folder, {
    executablePath: await findChromium(),
    viewport: VIEWPORT,
    args: ['--no-proxy-server'],
  });
  await context.addCookies([{ name: 'tessera_session', value: token, url: origin }]);
  await context.addInitScript(watchForCharts, view.viewCharts.length);
  async function open() {
    await pause(SETTLE_MS);
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    await page.goto(`${origin}/insights/reports/bookmarks/${view.viewId}`, { waitUntil: 'commit' });
    const drawn = await page.waitForFunction(() => window.drawnAt, null, { polling: 250 });
    return { page, milliseconds: await drawn.jsonValue() };
  }
  return {
    /** Opens the view in a new tab, and times it from navigation until it is drawn. */
    async visit(screenshot) {
      const { page, milliseconds } = await open();
      const bytes = await page.evaluate(scriptBytes);
      if (screenshot) await page.screenshot({ path: screenshot, animations: 'disabled' });
      // Or what the page asks for afterwards would still be running in the next visit.
      await page.getByRole('group', { name: 'Filters' }).getByRole('button').first().waitFor();
      await page.close();
      return { milliseconds, bytes };
    },
    /** Opens it, and times picking the first company. No visit has asked for that. */
    async filter() {
      const { page } = await open();
      await page
        .getByRole('group', { name: 'Filters' })
        .getByRole('button', { name: 'Company' })
        .click();
      const company = page.getByRole('checkbox').first();
      await company.waitFor();
      await pause(BEFORE_CLICK_MS);
      const milliseconds = await company.evaluate(timeClick);
      await page.close();
      return milliseconds;
    },
    async close() {
      await context.close();
      await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
