import { afterAll, beforeAll, expect, test } from 'vitest';
import { resourcesApi } from '../../app/contract/content';
import { publish, VIDEO } from '../api/support/content';
import { addEmployee } from '../api/support/employees';
import { PIXEL } from '../api/support/image';
import { startServer } from '../api/support/server';
import { openPage } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { button } from './support/dashboard';

const PHONE = { viewport: { width: 390, height: 844 } };

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});
afterAll(() => browser.close().then(server.stop));

const link = (page, name) => page.getByRole('link', { name, exact: true });
const choose = (page, field, file) =>
  page.getByRole('group', { name: field }).locator('input').setInputFiles(file);

test('an admin publishes an article and a video, which only their audience reads and plays', async () => {
  const org = await server.addOrganisation();
  const inFinance = await addEmployee(org, { department: 'Finance' });
  const inLegal = await addEmployee(org, { department: 'Legal' });
  await publish(org.admin, { title: 'Wellbeing' }, 'container');
  const admin = await openPage(browser, server, { token: org.admin.token });
  await admin.goto('/management/content?type=digital-resource');
  async function begin(title) {
    await link(admin, 'Add digital resource').first().click();
    await admin.getByLabel('Title').fill(title);
    await admin.getByLabel('Audience').selectOption('department');
    await admin.getByText('Finance').click();
  }

  await begin('Take a break');
  await admin.getByLabel('Type', { exact: true }).selectOption('ARTICLE');
  await admin.getByRole('textbox', { name: 'Description', exact: true }).fill('Stand up <now>');
  await choose(admin, 'Cover image', { name: 'a.png', mimeType: 'image/png', buffer: PIXEL });
  await admin.getByLabel('Tags').fill('Breaks');
  await button(admin, 'Add to a container').click();
  await admin.getByText('Wellbeing').click();
  await admin.keyboard.press('Escape');
  await link(admin, 'Cancel').click();
  await admin.getByText('Are you sure you want to discard the changes?').waitFor();
  await button(admin.getByRole('dialog'), 'Cancel').click();
  await button(admin, 'Preview').click();
  const previewed = await admin.getByRole('dialog').getByRole('article').innerText();
  expect(previewed).toMatch(/Stand up <now>\s+Breaks\s+More in Wellbeing/);
  await button(admin, 'Close').click();
  await button(admin, 'Save').click();

  await begin('Draft');
  await button(admin, 'Save').click();
  await admin.getByText('Choose the file to upload.').waitFor();
  const notes = { name: 'notes.mp4', mimeType: 'video/mp4', buffer: Buffer.from('Not a film') };
  await choose(admin, 'Video file', notes);
  await button(admin, 'Save').click();
  await admin.getByText('The details are saved, but the file is not. Only mp4').waitFor();
  let tries = 0;
  await admin.route('**/api/media?*', async (route) => {
    if (++tries > 1) return route.continue();
    await admin.getByLabel('Title').fill('Stretches');
    return route.abort();
  });
  await choose(admin, 'Video file', { ...notes, name: 'stretches.mp4', buffer: VIDEO });
  await button(admin, 'Save').click();
  await admin.getByRole('progressbar', { name: 'Uploading' }).waitFor();
  await admin.getByRole('row', { name: /Stretches.*1 department.*Published/ }).waitFor();
  expect(tries).toBe(2);

  const reader = await openPage(browser, server, { token: inFinance.token, ...PHONE });
  await reader.goto('/hub/library');
  await link(reader, 'Wellbeing').click();
  await reader.getByRole('heading', { name: 'Wellbeing', level: 1 }).waitFor();
  await link(reader, 'Take a break').click();
  await reader.getByRole('heading', { name: 'Take a break', level: 1 }).waitFor();
  expect(await reader.getByRole('article').innerText()).toBe(previewed);
  expect(await violationsOn(reader)).toEqual([]);
  await link(reader, 'Library').last().click();
  await reader.getByRole('searchbox').fill('stretch');
  await link(reader, 'Take a break').waitFor({ state: 'detached' });
  await link(reader, 'Stretches').click();
  const playedFrom = await reader.locator('video').evaluate(async (video) => {
    const next = (event) => new Promise((resolve) => video.addEventListener(event, resolve));
    await video.play();
    video.currentTime = video.duration - 0.5;
    await next('ended');
    return video.played.start(video.played.length - 1) / video.duration;
  });
  expect(playedFrom).toBeGreaterThan(0.5);
  const counts = { article: 1, video: 1, total: 2 };
  expect(await org.admin(resourcesApi.count)).toMatchObject({ ...counts, views: counts });

  const outsider = await openPage(browser, server, { token: inLegal.token, ...PHONE });
  await outsider.goto(reader.url());
  await outsider.getByText('This is not available').waitFor();
  await link(outsider, 'Back to Library').click();
  await outsider.getByText('Nothing here yet').waitFor();
});
