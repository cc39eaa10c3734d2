import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { reportReviewApi as review } from '../../app/contract/report-review';
import { reportsApi as api } from '../../app/contract/reports';
import { EMPTY_ANSWER } from '../../app/contract/report-content';
import { nextReportState, REPORT_EVENTS, REPORT_STATES } from '../../machines/integrated-report';
import { mailOf } from './support/mail';
import { startReport } from './support/reports';
import { startServer } from './support/server';

let server;
let org;
const as = {};
const bundle = { groups: ['Report_Admins'] };
beforeAll(async () => {
  server = await startServer();
  org = await server.addOrganisation();
  for (const role of ['creator', 'reviewer', 'second', 'colleague']) {
    as[role] = await org.addUser(bundle);
  }
  as.reader = await org.addUser({ roles: ['admin-portal-access', 'integrated_reports_read'] });
  as.admin = org.admin;
});
afterAll(() => server.stop());

const ENDS = { improvements_needed: 'askImprovements', approved: 'approve', rejected: 'reject' };

async function reportIn(state) {
  const report = await startReport(as.creator, [as.reviewer, as.second]);
  if (state !== 'draft') await report.act(as.creator, 'submit');
  if (ENDS[state]) await report.act(as.reviewer, ENDS[state], 'As discussed.');
  return report;
}

/** The model, written out apart from the machine: who may, and where it leads. */
const ALLOWED = {
  'draft submit creator': 1,
  'improvements_needed submit creator': 1,
  'pending_approval withdraw creator': 0,
  'pending_approval approve reviewer': 3,
  'pending_approval askImprovements reviewer': 2,
  'pending_approval reject reviewer': 4,
  'approved newVersion creator': 3,
  'rejected newVersion creator': 4,
};
const STATUS_FOR = { withdraw: 0, submit: 1, askImprovements: 2, approve: 3, reject: 4 };

const WAYS = {
  'an event': (client, { params }, event) =>
    client.fetch(api.act, { params, body: { event, comment: 'Because.' } }),
  'a status in a PUT': (client, { params }, event) =>
    client.fetch(api.update, {
      params,
      body: {
        reportName: 'Energy and carbon',
        reportStatus: STATUS_FOR[event],
        comment: 'Because.',
      },
    }),
};

describe.each(REPORT_STATES)('in %s', (state) => {
  const before = REPORT_STATES.indexOf(state);

  test.each(Object.keys(WAYS))(
    '%s does just what the model allows, for every role',
    async (way) => {
      const events = REPORT_EVENTS.filter(
        (event) => way === 'an event' || (STATUS_FOR[event] ?? before) !== before,
      );
      let report = await reportIn(state);
      for (const type of events) {
        for (const [role, client] of Object.entries(as)) {
          const name = `${state} ${type} ${role}`;
          const by = ['creator', 'reviewer'].includes(role) ? role : 'other';
          const byMachine = nextReportState(state, { type, by, hasComment: true });
          expect(byMachine, name).toBe(REPORT_STATES[ALLOWED[name]]);
          const { status } = await WAYS[way](client, report, type);
          expect(name in ALLOWED ? [200] : [403, 409], name).toContain(status);
          expect((await report.detail()).reportStatus, name).toBe(ALLOWED[name] ?? before);
          if (name in ALLOWED) report = await reportIn(state);
        }
      }
    },
  );

  test('only the creator edits, and only while it is editable', async () => {
    const report = await reportIn(state);
    const { params } = report;
    const body = { ...EMPTY_ANSWER, key: 'introduction', value: 'Ours' };
    for (const [role, client] of Object.entries(as)) {
      const edits = role === 'creator' && [0, 2].includes(before);
      const responses = [
        await client.fetch(api.saveAnswer, { params, body }),
        await client.fetch(api.update, { params, body: { reportName: `By ${role}` } }),
        await client.fetch(review.attach, { params, ...review.attach.example }, new Blob(['x'])),
      ];
      expect(
        responses.map(({ ok }) => ok),
        role,
      ).toEqual([edits, edits, edits]);
      const modes = [
        edits && 'edit',
        role === 'reviewer' && before === 1 && 'review',
        (before === 3 || ['creator', 'reviewer'].includes(role)) && 'generate',
      ];
      expect((await report.detail(client)).modes, role).toEqual(modes.filter(Boolean));
    }
  });
});

test('of simultaneous decisions one wins', async () => {
  const { params, detail } = await reportIn('pending_approval');
  const tries = [
    [as.reviewer, 'approve'],
    [as.reviewer, 'reject'],
    [as.creator, 'withdraw'],
  ];
  const responses = await Promise.all(
    tries.map(([client, event]) =>
      client.fetch(api.act, { params, body: { event, comment: 'So.' } }),
    ),
  );
  expect(responses.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
  const [, winner] = tries[responses.findIndex(({ ok }) => ok)];
  const { reportStatus, auditHistory } = await detail();
  expect(reportStatus).toBe(STATUS_FOR[winner]);
  expect(auditHistory.map(({ action }) => action)).toEqual(['create', 'submit', winner]);
});

test('a decision needs its comment and the round that was read, and both sides get mail', async () => {
  const own = await server.addOrganisation();
  const reviewer = await own.addUser(bundle);
  const report = await startReport(own.admin, [reviewer]);
  const waiting = async (client) => (await client(api.list, { query: { show: 'waiting' } })).total;
  await report.act(own.admin, 'submit');
  expect([await waiting(own.admin), await waiting(reviewer)]).toEqual([0, 1]);
  await expect(report.act(reviewer, 'askImprovements')).rejects.toThrow('Say why');
  await report.act(reviewer, 'askImprovements', 'Name the <b>depot</b>.');
  expect([await waiting(own.admin), await waiting(reviewer)]).toEqual([1, 0]);
  await report.act(own.admin, 'submit');
  const stale = { params: report.params, body: { event: 'approve', round: 1 } };
  await expect(reviewer(api.act, stale)).rejects.toThrow('submitted again');
  const mails = await mailOf(server, own.scope);
  expect(mails.map(({ to }) => to.text)).toEqual([reviewer.email, own.admin.email, reviewer.email]);
  expect(mails[1].text).toContain('Name the <b>depot</b>.');
});

test('nobody reviews their own report, and an admin replaces a reviewer who has left', async () => {
  await expect(startReport(as.creator, [as.creator])).rejects.toThrow('your own report');
  await expect(startReport(as.creator, [as.reader])).rejects.toThrow('cannot review');
  const leaver = await org.addUser(bundle);
  const report = await startReport(as.creator, [leaver]);
  await report.act(as.creator, 'submit');
  await org.scope.db
    .updateTable('members')
    .set({ status: 'inactive' })
    .where('account_id', '=', leaver.id)
    .execute();
  expect((await report.detail()).reviewers).toMatchObject([{ canReview: false }]);
  const replace = ({ id }) =>
    as.admin(review.replaceReviewer, {
      params: report.params,
      body: { reviewerId: id, reason: 'Has left.' },
    });
  await expect(replace(as.creator)).rejects.toThrow('your own report');
  await replace(as.second);
  const { auditHistory } = await report.act(as.second, 'approve');
  expect(auditHistory.map(({ action }) => action).slice(2)).toEqual(['replaceReviewer', 'approve']);
});

test('comments form threads, among the creator and the reviewers only', async () => {
  const { params } = await reportIn('pending_approval');
  const say = (client, body) => client(review.addComment, { params, body });
  const { id } = await say(as.second, { key: 'secr-energy', body: 'With the depot?' });
  await say(as.creator, { key: null, threadId: id, body: 'Yes.' });
  await expect(say(as.colleague, { key: null, body: 'Me too' })).rejects.toThrow('Only a report');
  await as.reviewer(review.resolveThread, { params: { id }, body: { isResolved: true } });
  expect((await as.reader(review.comments, { params })).data).toMatchObject([
    { key: 'secr-energy', threadId: null, isResolved: true },
    { key: 'secr-energy', threadId: id, body: 'Yes.' },
  ]);
});

test("the spec's calls answer under both spellings", async () => {
  const body = { reportName: 'By PUT', frameWork: 'secr', reportPeriod: '2023', reportStatus: 0 };
  await as.creator(api.update, { params: { id: 0 }, body });
  const misspelt = (one) => ({ ...one, path: one.path.replace('integrated', 'intergrated') });
  const { data } = await as.creator(misspelt(api.list), { query: { search: 'by put' } });
  expect(data).toMatchObject([{ frameWork: 'SECR', period: '2023', status: 0, isEditable: true }]);
  const params = { id: data[0].id };
  expect(await as.creator(misspelt(api.remove), { params })).toEqual({ reportId: params.id });
  await expect(as.creator(api.get, { params })).rejects.toThrow('Integrated report not found');
  const approved = { params: (await reportIn('approved')).params };
  await expect(as.creator(api.remove, approved)).rejects.toThrow('cannot be deleted');
});

test('the wider PUT sets the words of answers, and takes no file in their place', async () => {
  const { params, detail } = await reportIn('draft');
  const [{ key }] = (await detail()).requirements;
  const reportData = { introduction: { body: 'Our year' }, requirements: [{ key, value: 'Less' }] };
  await as.creator(api.update, { params, body: { reportData, reportFile: 'unreviewed.docx' } });
  const saved = await detail();
  expect([saved.introduction.body, saved.requirements[0].value]).toEqual(['Our year', 'Less']);
  expect(JSON.stringify(saved)).not.toContain('unreviewed');
});
