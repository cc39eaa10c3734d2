import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { eventsApi as api, USUAL_INDICATORS } from '../../app/contract/events';
import { isExpired, sweepEvents } from '../../app/server/features/events';
import { addCollection, addUnregisteredSuppliers } from './support/events';
import { startServer } from './support/server';

const clock = new Date();
const travel = (moment) => clock.setTime(Date.parse(moment));

let server;
beforeAll(async () => {
  server = await startServer({ now: clock });
});
beforeEach(() => void travel('2026-02-01T12:00:00Z'));
afterAll(() => server.stop());

/** Suppliers s1, s2 and so on, asked for figures by 31 March 2026. */
async function collecting(count, fields = {}, settings = {}, on = server) {
  const org = await on.addOrganisation(settings);
  const ids = await addUnregisteredSuppliers(org, count);
  const event = await addCollection(org.admin, { deadline: '2026-03-31', ...fields });
  const { db, organisationId } = org.scope;
  const ofSupplier = (table, id, values) =>
    db.updateTable(table).set(values).where('supplier_id', '=', id).execute();
  let seen = 0;
  const outbox = () =>
    db
      .selectFrom('outbox')
      .selectAll()
      .where('organisation_id', '=', organisationId)
      .orderBy('id')
      .execute();
  return {
    ...org,
    ...event,
    ids,
    outbox,
    /** The mail since the last call, as "s1: Subject". */
    async newMail() {
      const fresh = (await outbox()).slice(seen);
      seen += fresh.length;
      return fresh.map(
        ({ recipient, subject }) => `${recipient.split('@')[0]}: ${subject.split(':')[0]}`,
      );
    },
    answer: (id, state) => ofSupplier('data_requests', id, { state }),
    detach: (id) => ofSupplier('supplier_links', id, { state: 'detached' }),
    change: (body) =>
      org.admin(api.update, { params: event.params, body: { ...event.body, ...body } }),
    async statuses(query = {}) {
      const { items } = await org.admin(api.requests, { params: event.params, query });
      return items.map(({ status }) => status);
    },
  };
}

async function sweepOn(day) {
  travel(`${day}T12:00:00Z`);
  await Promise.all([sweepEvents(server.services), sweepEvents(server.services)]);
}

test('each supplier gets one request, and a mail that says who wants what by when', async () => {
  const event = await collecting(2);
  expect(event).toMatchObject({ NumberOfInvitationSent: 2, NumberOfExistingCustomerAttached: 2 });
  expect(await event.statuses()).toEqual(['open', 'open']);
  const [{ subject, body }, ...others] = await event.outbox();
  expect(others).toHaveLength(1);
  expect(subject).toBe('Test Ltd asks for your figures: Emissions 2025');
  expect(body).toContain('Period: 1 January 2025 to 31 December 2025');
  expect(body).toContain('Deadline: the end of 31 March 2026 (Europe/London time)');
  expect(body).toContain(`${server.origin}/supplier`);
});

test('a supplier approved later joins only the open events that ask everyone', async () => {
  const event = await collecting(1);
  const chosen = await addCollection(event.admin, { supplierIds: event.ids });
  const closed = await addCollection(event.admin, { deadline: '2026-01-31' });
  expect(closed).toMatchObject({ NumberOfInvitationSent: 0, NumberOfExistingCustomerAttached: 1 });
  await event.newMail();
  await addUnregisteredSuppliers(event, 1, 2);
  await sweepOn('2026-02-01');
  expect(await event.newMail()).toEqual(['s2: Test Ltd asks for your figures']);
  const asked = async ({ params }) => (await event.admin(api.get, { params })).progress.asked;
  expect([await asked(event), await asked(chosen), await asked(closed)]).toEqual([2, 1, 1]);

  const versions = () =>
    event.scope.db.selectFrom('fact_versions').selectAll().orderBy('id').execute();
  const before = await versions();
  await sweepOn('2026-02-02');
  expect(await versions()).toEqual(before);
});

test('reminders go a week and a day before, once, to those who have not answered', async () => {
  const event = await collecting(4);
  await event.answer(event.ids[1], 'returned');
  await event.answer(event.ids[2], 'submitted');
  await event.detach(event.ids[3]);
  await event.newMail();
  const reminded = [];
  for (const day of ['03-23', '03-24', '03-24', '03-29', '03-30', '03-31', '04-01']) {
    await sweepOn(`2026-${day}`);
    reminded.push(...(await event.newMail()).map((mail) => `${day} ${mail}`));
  }
  expect(reminded).toEqual([
    '03-24 s1: Reminder from Test Ltd',
    '03-24 s2: Reminder from Test Ltd',
    '03-30 s1: Reminder from Test Ltd',
    '03-30 s2: Reminder from Test Ltd',
  ]);
});

test('"Remind now" reaches each supplier once a day', async () => {
  const { admin, params, ids, answer, newMail } = await collecting(3);
  await answer(ids[2], 'accepted');
  await newMail();
  const remind = async (body) => (await admin(api.remind, { params, body })).mailed;
  expect([await remind({ supplierId: ids[1] }), await remind({}), await remind({})]).toEqual([
    1, 1, 0,
  ]);
  expect(await newMail()).toEqual(['s2: Reminder from Test Ltd', 's1: Reminder from Test Ltd']);
  await expect(remind({ supplierId: ids[2] })).rejects.toThrow(
    'No answer is awaited from Supplier 3.',
  );
  travel('2026-02-02T12:00:00Z');
  expect(await remind({})).toBe(2);
});

test.each([
  ['Europe/London', '2026-03-28', '2026-03-29T00:00:00Z'],
  ['Europe/London', '2026-03-29', '2026-03-29T23:00:00Z'],
  ['Europe/London', '2026-10-24', '2026-10-24T23:00:00Z'],
  ['Europe/London', '2026-10-25', '2026-10-26T00:00:00Z'],
  ['Pacific/Kiritimati', '2026-03-31', '2026-03-31T10:00:00Z'],
  ['Pacific/Pago_Pago', '2026-03-31', '2026-04-01T11:00:00Z'],
])('in %s, a deadline of %s ends at %s', async (timeZone, deadline, end) => {
  const event = await collecting(2, { deadline }, { timeZone });
  await event.answer(event.ids[1], 'submitted');
  const standing = async () => {
    const { status, progress } = await event.admin(api.get, { params: event.params });
    const rule = isExpired({ deadline, state: 'open', extended_to: null }, timeZone, clock);
    return [status, rule, progress.expired, ...(await event.statuses())];
  };
  clock.setTime(Date.parse(end) - 1);
  expect(await standing()).toEqual(['open', false, 0, 'open', 'submitted']);
  travel(end);
  expect(await standing()).toEqual(['closed', true, 1, 'expired', 'submitted']);
});

test('a deadline is extended for one supplier or for all, with mail to those it helps', async () => {
  const event = await collecting(3);
  const { admin, params, ids, newMail } = event;
  await event.detach(ids[2]);
  await newMail();
  travel('2026-04-05T12:00:00Z');
  const extend = (body) => admin(api.extend, { params, body });
  await expect(extend({ deadline: '2026-03-31' })).rejects.toThrow('must be after 31 Mar 2026');
  await expect(extend({ deadline: '2026-04-04' })).rejects.toThrow('has already passed');

  await extend({ deadline: '2026-05-15', supplierId: ids[0] });
  expect(await event.statuses()).toEqual(['open', 'expired', 'expired']);
  expect(await event.statuses({ status: 'expired', search: 'supplier 2' })).toEqual(['expired']);
  expect(await newMail()).toEqual(['s1: Test Ltd has extended your deadline']);

  expect(await extend({ deadline: '2026-04-30' })).toEqual({ mailed: 1 });
  expect(await newMail()).toEqual(['s2: Test Ltd has extended your deadline']);
  expect((await event.outbox()).at(-1).body).toContain('the end of 30 April 2026');
  await sweepOn('2026-05-08');
  expect(await newMail()).toEqual(['s1: Reminder from Test Ltd']);
});

test('suppliers hear of the changes that concern them', async () => {
  const { admin, params, ids, change, newMail } = await collecting(2);
  await newMail();
  await change({ name: 'Renamed', deadline: undefined, indicators: undefined });
  expect(await newMail()).toEqual([]);
  await change({ supplierIds: [ids[0]] });
  expect(await newMail()).toEqual(['s2: Test Ltd has withdrawn its request']);
  await change({ from: '2025-02-01', supplierIds: null });
  expect(await newMail()).toEqual([
    's1: Test Ltd has changed its request',
    's2: Test Ltd asks for your figures',
  ]);
  await admin(api.remove, { params });
  expect(await newMail()).toEqual([
    's1: Test Ltd has withdrawn its request',
    's2: Test Ltd has withdrawn its request',
  ]);
});

test.each(['submitted', 'returned', 'accepted'])(
  'no change loses or bends figures once %s',
  async (state) => {
    const { admin, params, ids, change, answer, statuses } = await collecting(2);
    await answer(ids[0], state);
    const inKilograms = USUAL_INDICATORS.map((one) => ({ ...one, unit: 'kgCO2e' }));
    await expect(change({ to: '2025-06-30' })).rejects.toThrow('its period cannot change');
    await expect(change({ indicators: inKilograms })).rejects.toThrow(
      'its indicators cannot change',
    );
    await expect(change({ deadline: null })).rejects.toThrow('it must keep a deadline');
    await expect(change({ supplierIds: [ids[1]] })).rejects.toThrow(
      'Supplier 1 has already submitted',
    );
    await expect(admin(api.remove, { params })).rejects.toThrow('it cannot be deleted');
    await change({ name: 'Renamed', revision: 1 });
    expect(await statuses()).toEqual([state, 'open']);
  },
);

test('2,000 suppliers get one mail each, though the server restarts midway', async () => {
  const dataDir = await mkdtemp(path.join(tmpdir(), 'tessera-'));
  const first = await startServer({ now: clock, dataDir });
  const event = await collecting(2000, {}, {}, first);
  expect(event.NumberOfInvitationSent).toBe(2000);
  await first.stop();

  const env = { TESSERA_DATABASE_URL: first.services.config.databaseUrl };
  const second = await startServer({ now: clock, dataDir, env });
  const { db } = second.services;
  const left = db
    .selectFrom('jobs')
    .select('id')
    .where('kind', '=', 'mailSuppliers')
    .where('state', '!=', 'done');
  await vi.waitFor(async () => expect(await left.execute()).toEqual([]), { timeout: 60_000 });
  await sweepEvents(second.services);
  const recipients = (await db.selectFrom('outbox').select('recipient').execute()).map(
    ({ recipient }) => recipient,
  );
  expect([recipients.length, new Set(recipients).size]).toEqual([2000, 2000]);
  await second.stop();
  await rm(dataDir, { recursive: true });
});
