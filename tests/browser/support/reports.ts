import { usersApi } from '../../../app/contract/users';
import { firstSignIn, groupNamed } from '../../api/support/users';
import { button } from './dashboard';

/** A signed-in colleague who may write and review reports. */
export async function addReviewer(app, admin, email = 'reviewer@example.com') {
  const { id } = await groupNamed(admin, 'Report_Admins');
  const password = 'a temporary password';
  const body = { email, firstName: 'Second', lastName: 'Reader', groups: [{ id }], password };
  await admin(usersApi.add, { body });
  const client = await firstSignIn(app, email, password);
  return Object.assign(client, { id: client.user.id });
}

export const outline = (page) => page.getByRole('navigation', { name: 'Outline' });

export async function openSection(page, name) {
  await outline(page).getByRole('link', { name }).click();
  await page.getByRole('heading', { level: 2, name }).waitFor();
}

export const answerBox = (page) => page.getByRole('textbox', { name: 'Answer' });
export const saved = (page) => page.getByText('All changes saved').waitFor();

/** Presses a button, fills the box of the dialog that it opens, and goes ahead. */
export async function remark(page, opener, text, action = opener) {
  await button(page, opener).click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('textarea').fill(text);
  await button(dialog, action).click();
  await dialog.waitFor({ state: 'detached' });
}
