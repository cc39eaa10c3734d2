import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { readConfig } from '../../app/server/platform/config';
import { timestamp } from '../../app/server/platform/database';
import { queueMail } from '../../app/server/platform/mail';
import { startServer } from './support/server';
import { startSmtp } from './support/smtp';
import { invite } from './support/users';

let smtp;
let server;
beforeAll(async () => {
  smtp = await startSmtp();
  const env = {
    TESSERA_SMTP_URL: smtp.url,
    TESSERA_MAIL_FROM: 'ESG <esg@example.com>',
    TESSERA_LOG_LEVEL: 'silent',
  };
  server = await startServer({ env });
});
afterAll(async () => {
  await server.stop();
  await smtp.stop();
});

async function queue(...replies) {
  smtp.received.length = 0;
  smtp.refusals.push(...replies);
  const { scope, admin, addUser } = await server.addOrganisation();
  await addUser({ roles: ['admin-portal-access'] });
  const send = () =>
    queueMail(scope, { to: 'a@example.com', subject: 'Größe', text: 'Plain', html: '<p>Rich</p>' });
  const own = (query) => query.where('organisation_id', '=', scope.organisationId);
  const rows = (table) => own(scope.db.selectFrom(table)).selectAll().orderBy('id').execute();
  await send();
  return {
    admin,
    send,
    rows,
    change: (table, values) => own(scope.db.updateTable(table)).set(values).execute(),
    reaches: (...jobs) => expect.poll(() => rows('jobs'), { timeout: 60_000 }).toMatchObject(jobs),
  };
}

test('a busy mail server is tried ever more slowly, with the same Message-ID', async () => {
  const { rows, change, reaches } = await queue(451, 451, 451, 451);
  const waits = [];
  for (const attempts of [1, 2, 3, 4]) {
    await reaches({ state: 'waiting', attempts });
    waits.push(Math.ceil((Date.parse((await rows('jobs'))[0].due_at) - Date.now()) / 60_000));
    await change('jobs', { due_at: timestamp() });
  }
  await reaches({ state: 'done' });
  expect(waits).toEqual([1, 5, 15, 60]);
  const [{ message_id }] = await rows('outbox');
  expect(smtp.received.map(({ messageId }) => messageId)).toEqual(Array(5).fill(message_id));
  expect(smtp.received[4]).toMatchObject({
    subject: 'Größe',
    text: 'Plain',
    html: '<p>Rich</p>',
    from: { value: [{ name: 'ESG', address: 'esg@example.com' }] },
  });
});

test('a permanent refusal is logged, told to those who manage settings, and not retried', async () => {
  const logged = vi.spyOn(server.services.log, 'error');
  const { reaches, rows, admin } = await queue(550);
  await reaches({ state: 'failed', attempts: 1 });
  expect(logged).toHaveBeenCalledWith(
    { recipient: 'a@example.com', subject: 'Größe' },
    expect.stringContaining('550 Not taken'),
  );
  expect(await rows('notifications')).toMatchObject([
    {
      account_id: admin.id,
      title: 'Mail to a@example.com was not delivered',
      body: expect.stringContaining('550 Not taken'),
    },
  ]);
});

test('mail waits while its sender is refused, and while a daily quota is used up', async () => {
  smtp.refusedSenders.add('esg@example.com');
  const { change, reaches } = await queue([550, '5.4.5 Daily user sending limit exceeded']);
  for (const attempts of [1, 2]) {
    await reaches({ state: 'waiting', attempts });
    smtp.refusedSenders.clear();
    await change('jobs', { due_at: timestamp() });
  }
  await reaches({ state: 'done', attempts: 3 });
});

test('an invitation made while the mail server is down is sent once when it is back', async () => {
  const { admin, rows, change, reaches } = await queue();
  await reaches({ state: 'done' });
  await smtp.stop();
  await invite(admin, 'ada@example.com');
  await reaches({ state: 'done' }, { state: 'waiting', attempts: 1 });

  smtp = await startSmtp(Number(new URL(smtp.url).port));
  await change('jobs', { due_at: timestamp() });
  await reaches({ state: 'done' }, { state: 'done', attempts: 2 });
  expect(smtp.received).toMatchObject([{ to: { text: 'ada@example.com' } }]);
  expect((await rows('outbox')).filter(({ sent_at }) => !sent_at)).toEqual([]);
});

test('old mail and its jobs are cleared away', async () => {
  const { send, rows, change, reaches } = await queue();
  await reaches({ state: 'done' });
  const longAgo = timestamp(-31 * 86_400_000);
  await change('jobs', { due_at: longAgo });
  await change('outbox', { queued_at: longAgo });
  await send();
  await reaches({ state: 'done' });
  expect(await rows('outbox')).toHaveLength(1);
});

test.each([
  ['TESSERA_SMTP_URL', 'mail.example.com'],
  ['TESSERA_MAIL_FROM', 'Tessera'],
])('a bad %s stops the start', (name, value) => {
  const given = { dataDir: '.', webRoot: '.', demo: false };
  expect(() => readConfig({ [name]: value }, given)).toThrow(name);
});
