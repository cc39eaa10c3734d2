import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { auditApi } from '../../app/contract/audit';
import { supplierRegistrationApi as own } from '../../app/contract/supplier-registration';
import { suppliersApi as api } from '../../app/contract/suppliers';
import {
  SUPPLIER_EVENTS,
  SUPPLIER_STATES,
  supplierEventsFor,
} from '../../machines/supplier-approval';
import { lastMailTo } from './support/mail';
import { startServer } from './support/server';
import { joinAsSupplier, registerBy, tokenIn } from './support/suppliers';

// The model is written out by hand, apart from the machine. Whatever it does not list is refused.
const JOINING = { 'manager attach': 'approved', 'supplier register': 'pending_approval' };
const MODEL = {
  // The supplier has registered before, with this organisation or another.
  registered: {
    unknown: JOINING,
    invited: { ...JOINING, 'manager detach': 'detached' },
    pending_approval: {
      'manager approve': 'approved',
      'manager reject': 'rejected',
      'supplier leave': 'detached',
    },
    approved: { 'manager detach': 'detached', 'supplier leave': 'detached' },
    detached: JOINING,
    rejected: JOINING,
  },
  new: {
    unknown: { 'manager invite': 'invited', 'supplier register': 'pending_approval' },
    invited: {
      'manager invite': 'invited',
      'manager detach': 'detached',
      'supplier register': 'pending_approval',
    },
    detached: { 'manager invite': 'invited', 'supplier register': 'pending_approval' },
  },
};
const STATUS = { invited: 1, pending_approval: 2, approved: 3, detached: 4, rejected: 5 };
const ROLES = ['manager', 'supplier', 'colleague', 'rival', 'stranger'];

let server;
let org;
let elsewhere;
let others;
let link;
let made = 0;

beforeAll(async () => {
  server = await startServer();
  [org, elsewhere] = [await server.addOrganisation(), await server.addOrganisation()];
  others = {
    manager: await org.addUser({ groups: ['Supplier_Managers'] }),
    colleague: await org.addUser({ groups: ['ESG_Managers'] }),
    rival: await joinAsSupplier(server, org.admin, 'Rival'),
    stranger: (await server.addOrganisation()).admin,
  };
  link = new URL((await org.admin(api.link)).registrationLink).searchParams.get('link');
});
afterAll(() => server.stop());

async function stateOf({ email }) {
  const query = { search: email };
  const pages = await Promise.all([
    org.admin(api.list, { query }),
    org.admin(api.list, { query: { ...query, isAlreadyAttached: false } }),
    org.admin(api.invited, { query }),
    org.admin(api.approvals, { query }),
  ]);
  const listed = pages.flatMap(({ data }) => data);
  expect(listed.length).toBeLessThan(2);
  if (listed[0]) expect(listed[0].status).toBe(STATUS[listed[0].state]);
  return listed[0] ?? { state: 'unknown' };
}

async function register(subject) {
  const { name, email } = subject;
  await server.visitor(own.requestToken, { body: { link, email } });
  const token = tokenIn(await lastMailTo(server, email));
  subject.client = await registerBy(server.origin, token, { name });
}

/** The call by which each event is asked for. One call invites or attaches, as the supplier needs. */
function ask(client, event, { id = 999_999, name, email }) {
  const bringIn = [api.invite, { body: { suppliers: [{ name, email }] } }];
  const decide = [api.decide, { body: { supplierIds: [id], action: event, reason: 'No fit' } }];
  const step = [own.step, { body: { event } }];
  const detach = [api.detach, { params: { id } }];
  const calls = { invite: bringIn, attach: bringIn, approve: decide, reject: decide, detach };
  return client.fetch(...(calls[event] ?? step));
}

async function subjectIn(state, kind) {
  const subject = { name: `Works ${++made}`, email: `works${made}@example.com` };
  const manage = async (event) =>
    ask(org.admin, event, { ...subject, ...(await stateOf(subject)) });
  if (state === 'invited' || (kind === 'new' && state === 'detached')) await manage('invite');
  if (kind === 'registered' && ['unknown', 'invited'].includes(state)) {
    await elsewhere.admin(api.invite, { body: { suppliers: [subject] } });
    await registerBy(server.origin, tokenIn(await lastMailTo(server, subject.email)), subject);
  } else if (kind === 'registered') {
    await register(subject);
    if (state !== 'pending_approval') await manage(state === 'rejected' ? 'reject' : 'approve');
  }
  if (state === 'detached') await manage('detach');
  const found = await stateOf(subject);
  expect(found.state).toBe(state);
  return Object.assign(subject, { id: found.id });
}

async function attempt(role, event, subject) {
  if (role === 'supplier' && event === 'register' && !subject.client) return register(subject);
  const client = role === 'supplier' ? (subject.client ?? server.visitor) : others[role];
  expect((await ask(client, event, subject)).status).toBeLessThan(500);
}

const CASES = Object.entries(MODEL).flatMap(([kind, states]) =>
  Object.entries(states).map(([state, moves]) => [kind, state, moves]),
);

test('the model has every state, and the machine offers exactly its moves', () => {
  expect(Object.keys(MODEL.registered)).toEqual([...SUPPLIER_STATES]);
  for (const [kind, state, moves] of CASES) {
    const offered = ['manager', 'supplier', 'other'].flatMap((role) =>
      supplierEventsFor(state, role, kind === 'registered').map((event) => `${role} ${event}`),
    );
    expect(offered.sort(), `${kind} ${state}`).toEqual(Object.keys(moves).sort());
  }
});

describe.each(CASES)('a %s supplier that is %s', (kind, state, moves) => {
  test('stays as it is under every other event of every role', async () => {
    const subject = await subjectIn(state, kind);
    const before = await stateOf(subject);
    const twin = { invite: 'attach', attach: 'invite' };
    for (const role of ROLES) {
      for (const event of SUPPLIER_EVENTS) {
        if (moves[`${role} ${event}`] || moves[`${role} ${twin[event]}`]) continue;
        await attempt(role, event, subject);
        expect(await stateOf(subject), `${role} ${event}`).toEqual(before);
      }
    }
  });

  test.each(Object.entries(moves))(
    'on "%s" is %s, with history, audit and mail',
    async (move, to) => {
      const [role, event] = move.split(' ');
      const subject = await subjectIn(state, kind);
      const mailed = () => lastMailTo(server, subject.email);
      const earlier = await mailed();
      await attempt(role, event, subject);
      const { id, state: now } = await stateOf(subject);
      expect(now).toBe(to);
      expect((await org.admin(api.get, { params: { id } })).history[0]).toMatchObject({
        event,
        reason: event === 'reject' ? 'No fit' : '',
      });
      const [entry] = (await org.admin(auditApi.list, { query: { kind: 'supplier' } })).items;
      expect(entry).toMatchObject({ action: event, subjectId: id });
      const mail = await mailed();
      expect(mail.messageId).not.toBe(earlier?.messageId);
      expect(mail.subject).toMatch(
        {
          invite: 'invites you',
          register: 'has your registration',
          attach: 'has added you',
          approve: 'has approved you',
          reject: 'has not approved',
          detach: 'no longer lists',
          leave: 'You have left',
        }[event],
      );
    },
  );
});
