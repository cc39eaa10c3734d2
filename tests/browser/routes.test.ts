import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { containersApi, newsApi, resourcesApi } from '../../app/contract/content';
import { groupsApi } from '../../app/contract/interest-groups';
import { postsApi } from '../../app/contract/posts';
import { evidenceApi } from '../../app/contract/report-evidence';
import { shareLinksApi } from '../../app/contract/share-links';
import { submissionsApi } from '../../app/contract/submissions';
import { answersApi } from '../../app/contract/survey-api';
import { viewsApi } from '../../app/contract/views';
import { AdminArea } from '../../app/web/shell/AdminArea';
import { Portal } from '../../app/web/shell/Portal';
import { routes } from '../../app/web/shell/routes';
import { startReport } from '../api/support/reports';
import { askSupplier } from '../api/support/submissions';
import { joinAsSupplier } from '../api/support/suppliers';
import { FULL } from '../support/full';
import { openPage, startApp } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { addReviewer } from './support/reports';

// Generated from the router's table: a new route joins by itself, and one with a new parameter
// fails here until `FILLERS` has a real thing for it.

let app;
let browser;
let client;

const sampleView = async () => (await client(viewsApi.list, { query: {} })).data.views[0].viewId;

const firstOf = (api) => async () => (await client(api.list, { query: {} })).data[0].id;

const sampleSupplierView = async () =>
  (await client(viewsApi.list, { query: {} })).data.views.find(({ isSupplier }) => isSupplier)
    .viewId;

let supplier;

/** A supplier of the sample organisation, signed in. */
const sampleSupplier = () => (supplier ??= joinAsSupplier(app, client, 'Visiting supplier'));

let reports;

/** A draft and a submitted report on the sample data, made when first wanted. */
function sampleReports() {
  reports ??= addReviewer(app, client).then(async (reviewer) => {
    const start = () => startReport(client, [reviewer], { reportPeriod: 'Last year' });
    const [draft, submitted] = [await start(), await start()];
    await submitted.act(client, 'submit');
    return { draft, submitted };
  });
  return reports;
}

/** By the parameter's name, or by the segment before it as well, such as `edit-user/:id`. */
const FILLERS = {
  ':viewId': sampleView,
  'views/:viewId': sampleSupplierView,
  'supplier/:viewId': sampleSupplierView,
  ':groupId': async () => (await client(groupsApi.list, { query: {} })).data.at(-1).id,
  ':postId': async () => (await client(postsApi.feed, { query: {} })).data[0].id,
  ':requestId': async () => (await askSupplier(client, await sampleSupplier())).id,
  ':roundId': async () =>
    (await client(answersApi.open)).data.find(({ kind }) => kind === 'wellbeing').id,
  ':submissionId': async () => (await client(submissionsApi.list, { query: {} })).data[0].id,
  'edit-user/:id': async () => (await client(accountsApi.userInfo)).data.user.id,
  'edit-digital-resource/:id': firstOf(resourcesApi),
  'library/:id': firstOf(resourcesApi),
  'edit-digital-resource-container/:id': firstOf(containersApi),
  'collections/:id': firstOf(containersApi),
  'edit-news/:id': firstOf(newsApi),
  'news/:id': firstOf(newsApi),
  ':frameworkId': async () => (await sampleReports()).draft.frameworkId,
  ':reportId': async (path) =>
    (await sampleReports())[path.includes('/edit-') ? 'draft' : 'submitted'].id,
  async 'auditor/:token'() {
    const { params } = (await sampleReports()).submitted;
    const { url } = await client(evidenceApi.grant, { params, ...evidenceApi.grant.example });
    return url.split('/').at(-1);
  },
  async ':token'() {
    const link = await client(shareLinksApi.create, {
      params: { id: await sampleView() },
      body: {},
    });
    return link.token;
  },
};

const TOKENS = {
  'an admin': () => client.token,
  'a visitor': () => undefined,
  'a supplier': async () => (await sampleSupplier()).token,
};

const tabs = (...names) => names.map((name) => `?tab=${name}`);

/** The queries under which a route shows another screen. */
const VARIANTS = {
  '/dashboard': ['?edit'],
  '/management/data-set': tabs('indicators', 'coverage', 'places'),
  '/management/carbon': tabs(
    'matching',
    'factors',
    'sites',
    'contracts',
    'reconciliation',
    'targets',
    'method',
  ),
  '/management/content': ['?type=news', '?type=container'],
  '/management/users': tabs('groups'),
  '/management/interest-groups/:groupId': tabs('reported', 'events', 'reasons'),
  '/management/communication': tabs('questions', 'feedbacks'),
  '/management/platform-settings': tabs('video', 'pillars'),
  '/hub/groups': tabs('feed'),
  '/management/surveys': tabs('polls', 'rounds'),
  ...Object.fromEntries(
    ['edit', 'review'].map((mode) => [
      `/management/integrated-reports/${mode}-integrated-report/:frameworkId/:reportId`,
      ['?at=secr-energy'],
    ]),
  ),
  '/management/partners': ['attached', 'invited', 'approvals', 'submissions', 'detached']
    .map((list) => `?type=partners&list=${list}`)
    .concat('?type=dashboard', '?type=events'),
  '/supplier/requests/:requestId': ['?sheet'],
  '/payment': ['?plan=Team'],
};

const PLANS = {
  provider: { name: 'Acme', url: 'https://acme.example' },
  plans: [{ name: 'Team', price: '£40 a month', description: 'One site', features: ['Ten users'] }],
};

function flatten(table, parent = '', isPublic = true) {
  return table.flatMap(({ path, index, children = [], Component, element }) => {
    const full = path?.startsWith('/') ? path : [parent, path].filter(Boolean).join('/');
    const staysPublic = isPublic && Component !== AdminArea && element?.type !== Portal;
    const own = path || index ? [{ path: full, isPublic, redirectsTo: element?.props.to }] : [];
    return [...own, ...flatten(children, full, staysPublic)];
  });
}

const TABLE = flatten(routes);

const VISITS = TABLE.flatMap(({ path, isPublic, redirectsTo }) =>
  ['', ...(VARIANTS[path] ?? [])].flatMap((query) =>
    (isPublic
      ? ['an admin', 'a visitor']
      : [path.startsWith('/supplier') ? 'a supplier' : 'an admin']
    ).map((who) => ({
      path,
      query,
      who,
      isPublic,
      redirectsTo,
    })),
  ),
);

/** Each direction is loaded at another width. The other width and the theme then change live. */
const LOOKS = Object.entries({ ltr: [1280, 375], rtl: [375, 1280] }).flatMap(
  ([direction, widths]) =>
    widths.flatMap((width) =>
      ['light', 'dark'].map((colorScheme) => ({ width, direction, colorScheme })),
    ),
);

// A redirect needs one look, since its screen has all eight. A sample takes every so many visits,
// in one look each, and the seed moves it on.
const SAMPLED = 7;
const seed = Number(process.env.TESSERA_SAMPLE_TESTS ?? 0);
const stride = Math.ceil(VISITS.length / SAMPLED);
const planned = FULL
  ? VISITS.map((visit) => ({ ...visit, looks: visit.redirectsTo ? LOOKS.slice(0, 1) : LOOKS }))
  : VISITS.filter((_, at) => at % stride === seed % stride).map((visit, at) => ({
      ...visit,
      looks: [LOOKS[(at * 3 + Math.floor(seed / stride)) % LOOKS.length]],
    }));

function fillerFor(segments, at) {
  return FILLERS[`${segments[at - 1]}/${segments[at]}`] ?? FILLERS[segments[at]];
}

async function addressOf(path) {
  const segments = path.replace('*', '/no-such-page').split('/');
  const filled = segments.map((segment, at) =>
    segment.startsWith(':') ? fillerFor(segments, at)(path) : segment,
  );
  return (await Promise.all(filled)).join('/');
}

/** Waits until the screen has its heading and its data, and has stopped changing. */
async function settle(page, calls) {
  await page.getByRole('heading', { level: 1 }).first().waitFor({ state: 'attached' });
  const isStill = () =>
    page.evaluate(async () => {
      const before = document.body.innerHTML;
      await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), 100));
      return (
        document.body.innerHTML === before &&
        !document.querySelector('[aria-busy=true], .state-loading')
      );
    });
  await expect
    .poll(async () => (await isStill()) && calls.size === 0, { timeout: 60_000 })
    .toBe(true);
}

async function faultsOn(page) {
  const scrolls = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [...(scrolls ? ['scrolls sideways'] : []), ...(await violationsOn(page))];
}

function watch(page, who) {
  const [errors, calls] = [[], new Set()];
  page.on('request', (request) => calls.add(request));
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => calls.delete(request));
  page.on('console', (message) => {
    const { url } = message.location();
    // The browser itself reports the 401 that tells the page that nobody is signed in.
    const isSignedOut = who === 'a visitor' && url.endsWith('/api/user/info');
    if (message.type() === 'error' && !isSignedOut) errors.push(`${message.text()} ${url}`);
  });
  return { errors, calls };
}

beforeAll(async () => {
  [app, browser] = await Promise.all([startApp({ demo: true }), launchBrowser()]);
  client = await app.client();
  await writeFile(join(app.dataDir, 'plans.json'), JSON.stringify(PLANS));
});
afterAll(() => Promise.all([browser.close(), app.stop()]));

test('every parameter has a filler, and every variant a route', () => {
  const paths = TABLE.map(({ path }) => path);
  const unfilled = paths.filter((path) =>
    path.split('/').some((segment, at, all) => segment.startsWith(':') && !fillerFor(all, at)),
  );
  expect(unfilled).toEqual([]);
  expect(paths).toEqual(expect.arrayContaining(Object.keys(VARIANTS)));
});

test.each(planned.map((visit) => [visit.path + visit.query, visit.who, visit]))(
  '%s, for %s, has no console error, sideways scroll or axe finding',
  async (_address, who, { path, query, isPublic, redirectsTo, looks }) => {
    const address = await addressOf(path);
    if (path === '/maintenance') {
      await writeFile(join(app.dataDir, 'maintenance'), '');
      onTestFinished(() => rm(join(app.dataDir, 'maintenance')));
    }
    const found = [];
    for (const direction of new Set(looks.map((look) => look.direction))) {
      const token = await TOKENS[who]();
      const page = await openPage(browser, app, {
        token,
        preferences: { mode: 'system', direction },
      });
      const { errors, calls } = watch(page, who);
      for (const { width, colorScheme } of looks.filter((look) => look.direction === direction)) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height: 900 });
        if (page.url() === 'about:blank') await page.goto(address + query);
        await page.locator(`html[dir=${direction}][data-theme=${colorScheme}]`).waitFor();
        await settle(page, calls);
        const faults = [...errors.splice(0), ...(await faultsOn(page))];
        found.push(...faults.map((fault) => `${width} ${direction} ${colorScheme}: ${fault}`));
      }
      if (!isPublic && !redirectsTo) expect(new URL(page.url()).pathname).toBe(address);
      const failed = await page.getByRole('heading', { name: 'Something went wrong' }).count();
      expect(failed, 'the error page').toBe(path === '/500' ? 1 : 0);
      await page.close();
    }
    expect(found).toEqual([]);
  },
  300_000,
);
