import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { accountsApi } from '../../app/contract/accounts';
import { auditApi } from '../../app/contract/audit';
import { eventsApi as api, USUAL_INDICATORS } from '../../app/contract/events';
import { addCollection } from './support/events';
import { startServer } from './support/server';
import { addSupplier } from './support/suppliers';

const SPRING = { name: 'Spring', from: '2026-03-01', to: '2026-05-31' };
const COLLECTING = { deadline: '2026-06-30', indicators: USUAL_INDICATORS };

let server;
let org;
beforeAll(async () => {
  server = await startServer({ now: '2026-02-01T12:00:00Z' });
  org = await server.addOrganisation();
});
afterAll(() => server.stop());

const add = async (admin, body) => ({ id: (await admin(api.create, { body })).id });
const names = async (admin, query) =>
  (await admin(api.list, { query })).data.map(({ name }) => name);

test('an event is added, listed, changed and deleted, and each step is audited', async () => {
  const { admin } = await server.addOrganisation();
  const answer = await admin(api.create, { body: { ...SPRING, description: 'Lights off' } });
  expect(answer).toMatchObject({ NumberOfInvitationSent: 0, NumberOfExistingCustomerAttached: 0 });
  const params = { id: answer.id };
  expect((await admin(api.list, { query: {} })).data).toMatchObject([
    { ...SPRING, segment: 'Default', status: 'upcoming', deadline: null },
  ]);

  const moved = { name: 'Audit', from: '2026-02-01T09:00', to: '2026-02-01T10:30', revision: 1 };
  expect(await admin(api.update, { params, body: moved })).toEqual({});
  expect(await admin(api.get, { params })).toMatchObject({
    ...moved,
    revision: 2,
    description: 'Lights off',
    status: 'current',
  });
  await expect(admin(api.update, { params, body: moved })).rejects.toMatchObject({ status: 409 });

  await admin(api.remove, { params });
  expect(await names(admin, {})).toEqual([]);
  const log = await admin(auditApi.list, { query: { kind: 'event' } });
  expect(log.items.map(({ sentence }) => sentence)).toEqual([
    'Deleted event Audit',
    'Updated event Audit',
    'Created event Spring',
  ]);
});

test.each([
  [{ name: ' ' }, 'Name is required.'],
  [{ name: 'x'.repeat(101) }, 'Name must be at most 100 characters.'],
  [{ description: 'x'.repeat(1501) }, 'Description must be at most 1500 characters.'],
  [{ from: undefined }, 'Start Date is required.'],
  [{ to: '' }, 'End Date is required.'],
  [{ to: '2026-04-31' }, 'End Date must be a date'],
  [{ to: '2026-05-31T24:00' }, 'End Date must be a date'],
  [{ to: '2026-02-28' }, "End Date can't be before Start Date."],
  [{ from: '2026-03-01T10:00', to: '2026-03-01T09:59' }, "End Date can't be before Start Date."],
  [{ to: '2026-05-31T10:00' }, 'Give a time for both'],
  [
    { ...COLLECTING, deadline: '2026-05-30' },
    "Submission Deadline can't be before Event End Date.",
  ],
  [{ ...COLLECTING, deadline: 'soon' }, 'Submission Deadline must be a date'],
  [{ ...COLLECTING, indicators: [] }, 'Ask for at least one indicator.'],
  [
    {
      ...COLLECTING,
      indicators: [
        { key: 'a', name: 'Water' },
        { key: 'b', name: 'water' },
      ],
    },
    '“water” is listed twice',
  ],
  [
    { ...COLLECTING, indicators: [{ key: 'a', name: 'Water', unit: 'm3', scope3Category: 1 }] },
    'must be one of emissions',
  ],
  [{ ...COLLECTING, supplierIds: [] }, 'Choose at least one supplier.'],
  [{ ...COLLECTING, supplierIds: [987] }, 'There is no approved supplier with the id 987.'],
])('bad input %# is refused with its cause', async (fields, message) => {
  await expect(org.admin(api.create, { body: { ...SPRING, ...fields } })).rejects.toThrow(message);
  expect(await names(org.admin, {})).toEqual([]);
});

test('timestamps come to the clocks of the organisation, and a deadline alone asks for the usual', async () => {
  const { admin } = await server.addOrganisation({ timeZone: 'Europe/Berlin' });
  const stored = async (from, to, more) =>
    admin(api.get, { params: await add(admin, { name: 'Sent', from, to, ...more }) });
  expect(await stored('2026-07-01T08:30:00.000Z', '2026-07-01T06:00:00-04:00')).toMatchObject({
    from: '2026-07-01T10:30',
    to: '2026-07-01T12:00',
  });
  const year = { from: '2025-01-01', to: '2025-12-31' };
  expect(await stored('2024-12-31T23:00:00Z', '2025-12-31T22:59:59.999Z')).toMatchObject(year);
  expect(
    await stored('2025-01-01T00:00:00Z', '2025-12-31T00:00:00Z', { deadline: '2026-06-30' }),
  ).toMatchObject({ ...year, indicators: USUAL_INDICATORS });
  await expect(stored('2026-07-01T08:30:00Z', '2026-07-01T09:00:00+02:00')).rejects.toThrow(
    "End Date can't be before Start Date.",
  );
});

test('the list is searched, and limited to a window that takes in deadlines', async () => {
  const { admin } = await server.addOrganisation();
  await add(admin, SPRING);
  await addCollection(admin, { deadline: '2026-02-10' });
  expect(await names(admin, {})).toEqual(['Spring', 'Emissions 2025']);
  expect(await names(admin, { from: '2026-02-10', to: '2026-02-28' })).toEqual(['Emissions 2025']);
  expect(await names(admin, { from: '2026-02-11', to: '2026-03-01' })).toEqual(['Spring']);
  expect(await names(admin, { collects: true })).toEqual(['Emissions 2025']);
  expect(await names(admin, { search: 'RING' })).toEqual(['Spring']);
});

test('only those who manage suppliers see or change what concerns suppliers', async () => {
  const own = await server.addOrganisation();
  const { supplierId } = await addSupplier(own, 'Steelworks');
  const { params, body } = await addCollection(own.admin, { supplierIds: [supplierId] });
  const holding = (role) => own.addUser({ roles: ['admin-portal-access', role] });
  const reader = await holding('corporate_social_read');
  const planner = await holding('manage_events');
  const buyer = await holding('manage_suppliers');

  expect((await reader(api.list, { query: {} })).data).toMatchObject([{ progress: null }]);
  expect(await planner(api.get, { params })).toMatchObject({ progress: null, suppliers: null });
  expect((await buyer(api.get, { params })).suppliers).toEqual([
    { id: supplierId, name: 'Steelworks' },
  ]);
  const refused = { status: 403 };
  await expect(planner(api.create, { body })).rejects.toMatchObject(refused);
  await expect(planner(api.remove, { params })).rejects.toMatchObject(refused);
  await expect(
    planner(api.update, { params, body: { ...body, deadline: null } }),
  ).rejects.toMatchObject(refused);
  await expect(
    planner(api.update, { params: await add(planner, SPRING), body }),
  ).rejects.toMatchObject(refused);
  await expect(buyer(api.create, { body: SPRING })).rejects.toMatchObject(refused);
});

test("the fiscal year is the organisation's own setting", async () => {
  const own = await server.addOrganisation();
  const planner = await own.addUser({ roles: ['admin-portal-access', 'manage_events'] });
  expect(await planner(api.fiscalYear)).toMatchObject({ from: '2026-01-01', to: '2026-12-31' });
  const body = { fiscalYearStart: '04-06', revision: 1 };
  expect(await planner(api.setFiscalYear, { body })).toMatchObject({
    from: '2025-04-06',
    to: '2026-04-05',
  });
  expect((await own.admin(accountsApi.userInfo)).data.user.organisation).toMatchObject({
    name: 'Test Ltd',
    currency: 'GBP',
    fiscalYearStart: '04-06',
  });
  await expect(planner(api.setFiscalYear, { body })).rejects.toMatchObject({ status: 409 });
  await expect(planner(api.setFiscalYear, { body: { fiscalYearStart: '02-29' } })).rejects.toThrow(
    '1st to the 28th',
  );
});

describe('the iCalendar export', () => {
  async function exported(events) {
    const { admin } = await server.addOrganisation();
    for (const body of events) await add(admin, body);
    const response = await admin.fetch(api.export);
    expect(response.headers.get('content-type')).toBe('text/calendar; charset=utf-8');
    const raw = await response.text();
    return { raw, lines: raw.replaceAll('\r\n ', '').split('\r\n') };
  }

  test('ends whole days on the day after, and gives a deadline its own entry', async () => {
    const { lines } = await exported([{ ...SPRING, ...COLLECTING }]);
    expect(lines.filter((line) => /^(DTSTART|DTEND|SUMMARY)/.test(line))).toEqual([
      'DTSTART;VALUE=DATE:20260301',
      'DTEND;VALUE=DATE:20260601',
      'SUMMARY:Spring',
      'DTSTART;VALUE=DATE:20260630',
      'DTEND;VALUE=DATE:20260701',
      'SUMMARY:Deadline: Spring',
    ]);
    expect(new Set(lines.filter((line) => line.startsWith('UID:'))).size).toBe(2);
    expect(lines.filter((line) => /^DTSTAMP:\d{8}T\d{6}Z$/.test(line))).toHaveLength(2);
  });

  test('gives times in UTC, across both clock changes', async () => {
    const { lines } = await exported([
      { name: 'Forward', from: '2026-03-29T00:30', to: '2026-03-29T03:00' },
      { name: 'Back', from: '2026-10-25T01:30', to: '2026-10-25T03:00' },
    ]);
    expect(lines.filter((line) => /^DT(START|END)/.test(line))).toEqual([
      'DTSTART:20260329T003000Z',
      'DTEND:20260329T020000Z',
      'DTSTART:20261025T003000Z',
      'DTEND:20261025T030000Z',
    ]);
  });

  test('escapes text, and folds at 75 bytes between characters', async () => {
    const long = `${'x'.repeat(200)}${'🌍é'.repeat(60)}`;
    const { raw, lines } = await exported([
      { ...SPRING, name: 'a, b; c\\d', description: `one\r\nEND:VEVENT\u0007\n${long}` },
    ]);
    expect(lines).toContain('SUMMARY:a\\, b\\; c\\\\d');
    expect(lines).toContain(`DESCRIPTION:one\\nEND:VEVENT\\n${long}`);
    expect(Math.max(...raw.split('\r\n').map((line) => Buffer.byteLength(line)))).toBe(75);
    expect(raw).toMatch(/^BEGIN:VCALENDAR\r\nVERSION:2.0\r\n[^]*END:VCALENDAR\r\n$/);
  });
});
