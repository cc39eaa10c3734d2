import { afterAll, beforeAll, expect, test } from 'vitest';
import { dataSetsApi } from '../../app/contract/data-sets';
import { frameworksApi, sectionsOf } from '../../app/contract/frameworks';
import { filledText, statedIn, warningsOf } from '../../app/contract/report-reading';
import { reportReviewApi as review } from '../../app/contract/report-review';
import { reportsApi as api } from '../../app/contract/reports';
import { reasonHeaders } from '../../app/contract/restatements';
import { chart } from '../browser/support/dashboard';
import { decide, GAS, used } from './support/carbon';
import { addEnergy, FACTORS_2024, startReport } from './support/reports';
import { startServer } from './support/server';
import { startUpload, templateCsv, uploadCsv } from './support/upload';

let server;
beforeAll(async () => {
  server = await startServer({ now: '2025-06-01T12:00:00Z' });
});
afterAll(() => server.stop());

async function begin() {
  const org = await server.addOrganisation();
  const reviewer = await org.addUser({ groups: ['Report_Admins'] });
  const dataSet = await addEnergy(org.admin);
  return { ...org, reviewer, dataSet, report: await startReport(org.admin, [reviewer]) };
}

const more = (date) => templateCsv([used('Electricity', 5000, 'kWh', date, { Location: 'York' })]);

test('E8: data corrected after approval needs a reason, and leaves the report as it was', async () => {
  const { admin, reviewer, report, dataSet } = await begin();
  const { params } = report;
  const query = { measures: [{ member: 'esg.data', indicator: 'energy.electricity' }] };
  const widgets = [{ chart: chart('power', 'number', query, [0, 0, 6, 6]), filters: [] }];
  await report.answer('secr-energy', { widgets });
  await report.act(admin, 'submit');
  await report.act(reviewer, 'approve');
  const approved = await report.content();
  expect(approved.figures['secr-scope-2'].value).toBeCloseTo(30 * FACTORS_2024.grid, 9);
  expect(approved.widgets['secr-energy/power'].results.main.measures[0].total).toBe(30_000);

  await uploadCsv(admin, more('2025-01-15'));
  const late = await startUpload(admin, more('2024-11-15'), 'late.csv');
  const confirm = { params: { id: late.id }, body: { confirmType: 'CONFIRM' } };
  const needsReason = { status: 409, body: { code: 'restatement/needs-reason' } };
  await expect(admin(dataSetsApi.confirmDataSet, confirm)).rejects.toMatchObject(needsReason);
  await expect(decide(admin, { rules: [['Electricity', GAS]] })).rejects.toMatchObject(needsReason);
  expect(await admin(review.differences, { params })).toEqual({ figures: [], restatements: [] });

  await admin(dataSetsApi.confirmDataSet, confirm, {
    headers: reasonHeaders('Facture tardive, é'),
  });
  expect(await report.content()).toEqual(approved);
  const { figures, restatements } = await reviewer(review.differences, { params });
  expect(restatements).toMatchObject([{ change: 'Added late.csv', reason: 'Facture tardive, é' }]);
  const whole = (key) => figures.find((one) => one.key === key && one.part === null);
  expect(whole('secr-energy')).toMatchObject({ pinned: { value: 80_000 }, now: { value: 85_000 } });
  expect(whole('secr-scope-2').now.value).toBeCloseTo(35 * FACTORS_2024.grid, 9);
  expect(whole('secr-scope-1')).toBeUndefined();

  const headers = reasonHeaders('Wrong file');
  await admin(dataSetsApi.withdrawDataSet, { params: { id: dataSet.id } }, { headers });
  const rows = (paging) =>
    reviewer(api.rows, { params, query: { key: 'secr-scope-2', ...paging } });
  expect(await rows({ page: 2, pageSize: 1 })).toMatchObject({
    total: 2,
    items: [{ fileName: 'energy.csv', row: 3, value: 20_000, factor: FACTORS_2024.grid }],
  });
  expect((await rows({ page: 1, pageSize: 5, previous: true })).items).toMatchObject([
    { value: 40_000 },
  ]);
  const next = await report.act(admin, 'newVersion');
  expect(next).toMatchObject({ version: 2, reportStatus: 0, earlierVersionId: report.id });
  const fresh = (await admin(api.content, { params: { id: next.id } })).data;
  expect(fresh.figures['secr-energy'].value).toBe(5000);
});

test('text carries forward with fresh figures, and an override does not', async () => {
  const { admin, reviewer, report } = await begin();
  const value = '<p>We used {figure} in {period}, {change}.</p><script>alert(1)</script>';
  await report.answer('secr-energy', { value });
  const override = { value: 7, unit: 'tCO2e', reason: 'From the landlord' };
  await report.answer('secr-scope-1', { override });
  const content = await report.content();
  expect(filledText(content, 'secr-energy')).toBe('<p>We used 80,000 kWh in 2024, down 11.1%.</p>');
  expect(statedIn(content, 'secr-scope-1')).toMatchObject({ value: 7, isOverridden: true });
  const kinds = (of, key) =>
    warningsOf(
      of,
      sectionsOf(of.topics).find((one) => one.key === key),
    ).map(({ kind }) => kind);
  expect(kinds(content, 'secr-scope-1')).toContain('override');
  expect(kinds(content, 'secr-scope-2')).toContain('swing');
  expect(kinds(content, 'secr-efficiency')).toEqual(['empty']);

  const next = await startReport(admin, [reviewer], { reportPeriod: '2025', carryFrom: report.id });
  const carried = await next.content();
  expect(filledText(carried, 'secr-energy')).toBe('<p>We used no data in 2025, no comparison.</p>');
  expect(kinds(carried, 'secr-energy')).toContain('carried');
  expect(statedIn(carried, 'secr-scope-1')).toMatchObject({ value: null, isOverridden: false });
});

test('an override needs a reason, and a stale save is refused', async () => {
  const { report } = await begin();
  const override = { value: 1, unit: null, reason: ' ' };
  await expect(report.answer('secr-energy', { override })).rejects.toThrow(
    'reason for the override',
  );
  await report.answer('secr-energy', { value: 'First' });
  await expect(report.answer('secr-energy', { value: 'Late', revision: 0 })).rejects.toMatchObject({
    status: 409,
  });
});

test('a second round names what changed, and keeps the evidence of the first', async () => {
  const { admin, reviewer, report } = await begin();
  const { params } = report;
  const query = { key: 'secr-efficiency', fileName: 'plan.html' };
  const { id } = await admin(review.attach, { params, query }, { file: new Blob(['<b>Plan</b>']) });
  await report.act(admin, 'submit');
  await report.act(reviewer, 'askImprovements', 'Say what was done.');
  await admin(review.detach, { params: { id } });
  // A round that is withdrawn unread must not hide the change.
  await report.act(admin, 'submit');
  await report.act(admin, 'withdraw');
  const { requirements, modifiedRequirements } = await report.act(admin, 'submit');
  expect(modifiedRequirements).toEqual([requirements.find(({ key }) => key === query.key).id]);
  expect((await reviewer(review.lastRound, { params })).data.attachments).toMatchObject([{ id }]);
  const file = await reviewer.fetch(review.attachment, { params: { id } });
  expect(file.headers.get('content-type')).toBe('application/octet-stream');
  expect(await file.text()).toBe('<b>Plan</b>');
});

test('Q14: a restricted user gets prefills of their own rows, and no report', async () => {
  const { admin, addUser, report } = await begin();
  await uploadCsv(admin, more('2024-11-15'));
  const local = await addUser({ groups: ['Report_Admins'], restrictions: { location: ['York'] } });
  const input = { params: { id: report.frameworkId }, query: { timeRange: 'Last year' } };
  const energy = async (client) =>
    (await client(frameworksApi.prefilled, input)).data.find(({ uuid }) => uuid === 'secr-energy');
  expect(await energy(admin)).toMatchObject({ prefilledValue: 85_000, prefilledUnit: 'kWh' });
  expect(await energy(local)).toMatchObject({ prefilledValue: 5000, prefilledTrend: null });
  await expect(report.detail(local)).rejects.toMatchObject({ status: 403 });
});
