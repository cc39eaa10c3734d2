const VIEWPORT = { width: 1920, height: 3000 };

/** Runs in the page: notes the first frame in which every chart has been drawn. */
function watchForCharts(charts) {
  const check = () => {
    const drawn = document.querySelectorAll('.tile .widget').length >= charts;
    if (drawn && !document.querySelector('[aria-busy=true]')) window.drawnAt = performance.now();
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
        resolve(performance.now() - started);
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

/** A browser profile that has never seen the site, but is signed in. */
export async function newProfile(browser, { origin, token }, view) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await context.addCookies([{ name: 'tessera_session', value: token, url: origin }]);
  await context.addInitScript(watchForCharts, view.viewCharts.length);
  async function open() {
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
      const milliseconds = await page.getByRole('checkbox').first().evaluate(timeClick);
      await page.close();
      return milliseconds;
    },
    close: () => context.close(),
  };
}
