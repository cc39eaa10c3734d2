import { afterAll, beforeAll, expect, test } from 'vitest';
import { codeIn } from '../api/support/sign-in';
import { startSmtp } from '../api/support/smtp';
import { ADMIN, openPage, startApp } from '../browser/support/app';
import { launchBrowser } from '../browser/support/browser';
import { button } from '../browser/support/dashboard';

let smtp;
let app;
let browser;
beforeAll(async () => {
  smtp = await startSmtp();
  [app, browser] = await Promise.all([
    startApp({ env: { TESSERA_SMTP_URL: smtp.url } }),
    launchBrowser(),
  ]);
});
afterAll(async () => {
  await Promise.all([browser.close(), app.stop()]);
  await smtp.stop();
});

test('a forgotten password is replaced by a mailed code, across a reload', async () => {
  const page = await openPage(browser, app);
  const type = async (label, text) => {
    await page.getByLabel(label, { exact: true }).fill(text);
    await page.keyboard.press('Enter');
  };
  await page.goto('/user/account');
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await button(page, 'Send code').waitFor();
  await type('Email', ADMIN.username);
  const find = () => smtp.received.find(({ subject }) => subject === 'Your password reset code');
  await expect.poll(find, { timeout: 30_000 }).toMatchObject({ to: { text: ADMIN.username } });
  const code = codeIn(find());

  await page.getByRole('heading', { name: 'Check your mail' }).waitFor();
  await page.reload();
  await type('Code', code === '000000' ? '000001' : '000000');
  await page.getByRole('alert').getByText('The code is wrong').waitFor();
  await type('Code', code);
  await type('New password', 'short');
  await page.getByText('Password should be at least 6 characters.').waitFor();
  await type('New password', 'a new password');

  await page.getByRole('link', { name: 'Sign in' }).click();
  await page.getByLabel('Email').fill(ADMIN.username);
  await type('Password', ADMIN.password);
  await page.getByRole('alert').getByText('Wrong password.').waitFor();
  await type('Password', 'a new password');
  await page.waitForURL('/user/account');
});
