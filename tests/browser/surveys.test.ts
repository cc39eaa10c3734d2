import { afterAll, beforeAll, expect, test } from 'vitest';
import { sweepSurveys } from '../../app/server/features/surveys';
import { addEmployee } from '../api/support/employees';
import { lastMailTo } from '../api/support/mail';
import { totalOf, uploadRows } from '../api/support/query';
import { startServer } from '../api/support/server';
import { addTeam, answerAs, close, scoring, send, surveyOf } from '../api/support/surveys';
import { openPage } from './support/app';
import { violationsOn } from './support/axe';
import { launchBrowser } from './support/browser';
import { button, textOf, tile } from './support/dashboard';

const PHONE = { width: 390, height: 844 };
const SALES = { department: 'Sales', location: 'London' };

let server;
let browser;
beforeAll(async () => {
  [server, browser] = await Promise.all([startServer(), launchBrowser()]);
});
afterAll(() => browser.close().then(server.stop));

async function visit(path, options) {
  const page = await openPage(browser, server, options);
  await page.goto(path);
  return page;
}

const choose = (page, question, name) =>
  page.getByRole('group', { name: question }).getByRole('radio', { name, exact: true }).check();

async function confirm(page, within, action) {
  await button(within, action).click();
  await button(page.getByRole('dialog', { name: action }), action).click();
}

test('a survey is scheduled, answered from the hub and the mail, closed and scored', async () => {
  const org = await server.addOrganisation();
  const { admin } = org;
  const [ada, bo] = [await addEmployee(org, SALES), await addEmployee(org, SALES)];
  const others = await addTeam(org, 8, 'Sales', 'London');

  const page = await visit('/management/surveys', { token: admin.token });
  const pulse = page.getByRole('region', { name: 'Pulse' });
  await button(pulse, 'Questions').click();
  await button(page, 'Add question: Mood').click();
  await page.getByRole('textbox', { name: 'Mood question 2' }).fill('How is your workload?');
  await button(page.getByRole('dialog'), 'Save').click();
  await page.getByText('Questions saved').waitFor();
  await button(pulse, 'Add schedule').click();
  await page.getByLabel('Frequency').selectOption('Weekly');
  await page.getByLabel('Day of week').selectOption('Thursday');
  await page.getByLabel('Notification title').fill('Thursday check-in');
  await button(page.getByRole('dialog'), 'Save').click();
  await pulse.getByText('Every Thursday').waitFor();

  const { nextAt } = (await surveyOf(admin, 'pulse')).schedules[1];
  await sweepSurveys({ ...server.services, now: () => new Date(nextAt) });

  const hub = await visit('/hub/surveys', { token: ada.token, viewport: PHONE });
  await hub.getByRole('link', { name: 'Answer: Pulse' }).click();
  await choose(hub, 'How do you feel', 'Very good');
  await choose(hub, 'Where are you working', 'Home');
  await button(hub, 'Send answers').click();
  await hub.getByRole('group', { name: 'workload' }).getByText('Choose an answer.').waitFor();
  expect(await violationsOn(hub)).toEqual([]);
  await choose(hub, 'workload', 'Good');
  await button(hub, 'Send answers').click();
  await hub.getByRole('link', { name: 'All surveys' }).click();
  await hub.getByText('Answered', { exact: true }).waitFor();

  const { subject, text } = await lastMailTo(server, bo.email);
  expect(subject).toBe('Thursday check-in');
  const mailed = await visit(/http\S+/.exec(text)[0], { viewport: PHONE });
  await choose(mailed, 'How do you feel', 'Bad');
  await choose(mailed, 'workload', 'Very bad');
  await choose(mailed, 'Where are you working', 'Office');
  await button(mailed, 'Send answers').click();
  await mailed.getByText('Your answer has been counted.').waitFor();

  const { id } = (await surveyOf(admin, 'pulse')).open;
  await answerAs(server, org, id, others, { ratings: [4, 4], choice: 2 });
  await page.reload();
  await pulse.getByText('10 of 11 answered').waitFor();
  await confirm(page, pulse, 'Close now');
  await button(pulse, 'Send now').waitFor();
  // (87.5 + 12.5 + 8 × 75) / 10
  expect(await totalOf(admin, { measures: ['questionnaires.score'] })).toBe(70);
  await page.getByRole('radio', { name: 'Rounds' }).click();
  await page.getByRole('row', { name: /Pulse.*Published.*70\.0/ }).waitFor();
  // The round is dated by its schedule, which is still to come.
  await page.goto('/insights/pulse?dates=all-time');
  await tile(page, 'Mood').getByText('70%', { exact: true }).waitFor();

  await page.goto('/insights/organisational-health');
  await page.getByRole('link', { name: 'Set up surveys' }).waitFor();
  const round = await send(admin, 'wellbeing');
  const { questions } = await surveyOf(admin, 'wellbeing');
  await answerAs(server, org, round, others, { ratings: scoring(questions, 4) });
  await answerAs(server, org, round, [ada.id, bo.id], { ratings: scoring(questions, 1) });
  await close(admin, round);
  // (8 × 75 + 2 × 0) / 10, with no reload
  const score = tile(page, 'Wellbeing score');
  await score.getByText('60%', { exact: true }).waitFor();
  await score.getByText('Fair', { exact: true }).waitFor();
  await button(page, 'Add filter').waitFor({ state: 'attached' });
  expect(await violationsOn(page)).toEqual([]);
});

test('a poll is opened for a department, voted in, and shown once it closes', async () => {
  const org = await server.addOrganisation();
  const ada = await addEmployee(org, SALES);
  const others = await addTeam(org, 9, 'Sales', 'London');
  const page = await visit('/management/surveys', { token: org.admin.token });
  await button(page, 'New poll').click();
  await page.getByRole('textbox', { name: 'Question' }).fill('<b>Lunch</b> when?');
  await page.getByLabel('Option 1').fill('Noon');
  await page.getByLabel('Option 2').fill('One');
  await page.getByLabel('Department').selectOption({ label: 'Sales' });
  await button(page, 'Open poll').click();
  await page.getByRole('link', { name: '<b>Lunch</b> when?' }).click();
  await page.getByText('Results show once it closes').waitFor();

  const hub = await visit('/hub/surveys', { token: ada.token, viewport: PHONE });
  await hub.getByRole('link', { name: /^Vote/ }).click();
  await choose(hub, 'Lunch', 'One');
  await button(hub, 'Vote').click();
  await hub.getByText('Thank you').waitFor();
  await answerAs(server, org, Number(hub.url().split('/').at(-1)), others, { choice: 1 });

  await confirm(page, page, 'Close now');
  await page.getByRole('row', { name: 'London 10 90% 10%' }).waitFor();
  await hub.goto('/hub/surveys');
  await hub.getByRole('listitem').filter({ hasText: 'Noon9 votes90%' }).waitFor();
});

test('a cost follows its assumption and the department filter', async () => {
  const { admin, addUser } = await server.addOrganisation();
  const absence = { Indicator: 'Sickness absence', Data_Unit: 'days', Date: '2024-01-15' };
  await uploadRows(admin, [
    { ...absence, Department: 'Sales', Data: 10 },
    { ...absence, Department: 'Works', Data: 30 },
  ]);
  const roles = ['admin-portal-access', 'insights_financial_outcomes', 'manage_settings'];
  const { token } = await addUser({ roles });
  const page = await visit('/insights/financial-outcomes?dates=all-time', { token });
  const cost = textOf(tile(page, 'Cost of absence'));
  await expect.poll(cost).toContain('£8,000');
  await button(page, 'Edit assumptions').click();
  await page.getByLabel('Cost of a working day').fill('lots');
  await button(page, 'Save').click();
  await page.getByText('Cost of a working day must be a number').waitFor();
  await page.getByLabel('Cost of a working day').fill('150');
  await button(page, 'Save').click();
  await expect.poll(cost).toContain('£6,000');
  expect(await tile(page, 'Assumptions').getByText('Placeholder', { exact: true }).count()).toBe(4);
  await button(page, 'Department All').click();
  await page.getByRole('group', { name: 'Department' }).getByText('Sales').click();
  await expect.poll(cost).toContain('£1,500');
});
