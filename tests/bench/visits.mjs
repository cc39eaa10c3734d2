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

/** A browser profile that has never seen the site, but is signed in. */
export async function newProfile(browser, { origin, token }, view) {
  const context = await browser.newContext({ viewport: VIEWPORT });
  await context.addCookies([{ name: 'tessera_session', value: token, url: origin }]);
  await context.addInitScript(watchForCharts, view.viewCharts.length);
  return {
    /** Opens the view in a new tab. Returns the milliseconds from navigation until it is drawn. */
    async visit(screenshot) {
      const page = await context.newPage();
      await page.goto(`${origin}/insights/reports/bookmarks/${view.viewId}`, {
        waitUntil: 'commit',
      });
      const drawn = await page.waitForFunction(() => window.drawnAt, null, { timeout: 120_000 });
      const milliseconds = await drawn.jsonValue();
      if (screenshot) await page.screenshot({ path: screenshot, animations: 'disabled' });
      await page.close();
      return milliseconds;
    },
    close: () => context.close(),
  };
}
