import { afterAll, beforeAll, expect, test } from 'vitest';
import { groupsApi } from '../../app/contract/interest-groups';
import { onboardingApi } from '../../app/contract/onboarding';
import { postsApi } from '../../app/contract/posts';
import recordings from '../../fixtures/sample/recordings.json';
import { PIXEL } from '../api/support/image';
import { navigateTo, openPage, startApp } from './support/app';
import { launchBrowser } from './support/browser';
import { joinAsEmployee } from './support/employees';

const PHONE = { width: 390, height: 844 };

let app, browser, client;
beforeAll(async () => {
  [app, browser] = await Promise.all([startApp(), launchBrowser()]);
  client = await app.client();
});
afterAll(() => Promise.all([app.stop(), browser.close()]));

const click = (page, name, role = 'button') => page.getByRole(role, { name, exact: true }).click();
const sees = (page, text) => page.getByText(text).first().waitFor();

async function adminAt(item) {
  const page = await openPage(browser, app, { token: client.token });
  await page.goto('/user/account');
  await navigateTo(page, 'Social Studio', item);
  return page;
}

async function employeeAt(path, name) {
  const { token } = await joinAsEmployee(app, client, name);
  const page = await openPage(browser, app, { token, viewport: PHONE });
  await page.goto(path);
  return page;
}

async function submit(page, button, fields) {
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) {
    await dialog.getByLabel(label, { exact: true }).fill(text);
  }
  await click(dialog, button);
  await dialog.waitFor({ state: 'detached' });
}

test('employees post, like, comment and report, and an admin removes the post', async () => {
  const admin = await adminAt('Interest Groups');
  await click(admin, 'Add interest group', 'link');
  await admin.getByLabel('Title').fill('Walkers');
  await admin.getByLabel('Pillar').selectOption('Technology');
  await click(admin, 'Save');
  await click(admin, 'Walkers', 'link');
  await click(admin, 'Events', 'radio');
  await click(admin, 'New event');
  await submit(admin, 'Save', { Name: 'Canal walk', 'Start time': '12:30', 'End time': '13:15' });

  const author = await employeeAt('/', 'Author');
  await click(author, 'Groups', 'link');
  await click(author, 'Follow Walkers');
  await click(author, 'Walkers', 'link');
  await sees(author, '12:30 – 13:15');
  await click(author, 'New post');
  await submit(author, 'Post', { Title: '<i>Boots</i> for sale', Text: 'Size 9' });

  const [{ id }] = (await client(groupsApi.list, { query: {} })).data;
  const reader = await employeeAt(`/hub/groups/${id}`, 'Reader');
  await click(reader, '<i>Boots</i> for sale', 'link');
  await sees(reader, '1 view');
  await click(reader, 'Like: 0');
  await reader.getByLabel('Add a comment').fill('Not here, please');
  await click(reader, 'Comment');
  await sees(reader, '1 comment');
  await click(reader, 'Report');
  await reader.getByLabel('Reason').selectOption('Spam or advertising');
  await submit(reader, 'Report', { Remarks: 'An advert' });

  await admin.reload();
  await expect
    .poll(() => admin.getByRole('definition').allTextContents())
    .toEqual(['1', '1', '1', '0', '0']);
  await click(admin, 'Reported posts (1)', 'radio');
  await click(admin, 'Review <i>Boots</i> for sale');
  await sees(admin, 'An advert');
  await click(admin, 'Remove post');
  await click(admin.getByRole('dialog', { name: 'Remove post' }), 'Remove post');
  await sees(admin, 'Nothing is reported');
  await author.reload();
  await sees(author, 'No posts yet');
  await reader.reload();
  await click(reader, 'Back to Groups', 'link');
});

test('a group with a long name and description fits its pages', async () => {
  const body = { title: 'W'.repeat(100), description: 'W'.repeat(300), clientPillarId: 1 };
  const params = await client(groupsApi.create, { body });
  const post = await client(postsApi.create, { params, body: { title: 'Hello' } });
  const page = await openPage(browser, app, { token: client.token, viewport: PHONE });
  for (const path of [`/hub/groups/posts/${post.id}`, `/management/interest-groups/${params.id}`]) {
    await page.goto(path);
    await sees(page, body.title);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
  }
});

test('an employee asks, requests and rates, and is answered', async () => {
  const employee = await employeeAt('/hub/ask', 'Asker');
  const start = (name) => employee.getByRole('button', { name }).click();
  for (const Subject of ['Leave', 'Holiday']) {
    await start('Ask a question');
    await submit(employee, 'Send', { Subject, Question: 'Can I carry days over?' });
  }
  await start('Make a request');
  await submit(employee, 'Send', { Request: 'A second screen' });
  await start('Give feedback');
  await employee.getByRole('radio', { name: '4 out of 5' }).check();
  await submit(employee, 'Send', { Subject: 'Canteen' });

  const admin = await adminAt('Channels');
  await click(admin, 'Select all open');
  await click(admin, 'Accept');
  await submit(admin, 'Accept', {});
  await click(admin, 'Questions (2)', 'radio');
  await click(admin, 'Select all open');
  await click(admin, 'Answer 2 together');
  await submit(admin, 'Send', { Response: 'Up to five days.' });
  await click(admin, 'Feedbacks (1)', 'radio');
  await sees(admin, 'The average rating is 4.0 out of 5');

  await employee.reload();
  await sees(employee, 'Accepted');
  expect(await employee.getByRole('article').getByText('Up to five days.').count()).toBe(2);
});

test('onboarding is reordered by drag and by keyboard, and shown once with the video', async () => {
  const screens = ['One', 'Two', 'Three', 'Four'].map((name) => ({ name }));
  await client(onboardingApi.saveScreens, { body: { screens } });
  const admin = await adminAt('Platform Settings');
  const rows = admin.getByRole('list', { name: 'Onboarding' }).getByRole('listitem');
  await rows.nth(3).dragTo(rows.nth(0));
  await admin.getByRole('button', { name: 'Move One down' }).focus();
  for (let step = 0; step < 2; step++) await admin.keyboard.press('Enter');
  const order = async () => (await client(onboardingApi.screens)).data.map(({ name }) => name);
  await expect.poll(order).toEqual(['Four', 'Two', 'Three', 'One']);

  await click(admin, 'Welcome video', 'radio');
  const choose = (label, file) =>
    admin.getByRole('group', { name: label }).locator('input').setInputFiles(file);
  await choose('Video', {
    name: 'hello.webm',
    mimeType: 'video/webm',
    buffer: Buffer.from(recordings.video, 'base64'),
  });
  await choose('Cover image', { name: 'cover.png', mimeType: 'image/png', buffer: PIXEL });
  await admin.getByRole('button', { name: 'Remove' }).waitFor();
  await click(admin, 'Save');
  await sees(admin, 'Welcome video saved');

  const employee = await employeeAt('/hub', 'Newcomer');
  for (const name of ['Four', 'Two', 'Three']) {
    await employee.getByRole('heading', { name }).waitFor();
    await click(employee, 'Next');
  }
  const video = employee.locator('video');
  await expect.poll(() => video.evaluate(({ duration }) => duration)).toBe(12);
  expect(await video.getAttribute('poster')).toContain('/welcome-video/cover');
  await click(employee, 'Get started');
  await sees(employee, 'From your groups');
  await employee.reload();
  await sees(employee, 'See the welcome again');
});
