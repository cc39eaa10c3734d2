import { catalogueApi } from '../../app/contract/catalogue';
import { dataSetsApi } from '../../app/contract/data-sets';
import { factorsApi } from '../../app/contract/factor-api';
import { groupsApi } from '../../app/contract/interest-groups';
import { onboardingApi } from '../../app/contract/onboarding';
import { ADMIN_PERMISSIONS } from '../../app/contract/permissions';
import { postsApi } from '../../app/contract/posts';
import { reportDocumentsApi } from '../../app/contract/report-documents';
import { reasonHeaders } from '../../app/contract/restatements';
import { securityApi } from '../../app/contract/security';
import { sheetsApi } from '../../app/contract/submission-sheets';
import { usageApi } from '../../app/contract/usage';
import { viewsApi } from '../../app/contract/views';
import { publish } from '../api/support/content';
import { documentsMade } from '../api/support/holdings';
import { uploadRows } from '../api/support/query';
import { addEnergy, startReport } from '../api/support/reports';
import { PASSWORD } from '../api/support/server';
import { appCode } from '../api/support/sign-in';
import { startUpload, templateCsv } from '../api/support/upload';
import { change, groupNamed, placesOf, the } from '../api/support/users';
import { chart } from '../browser/support/dashboard';

const BY_LOCATION = {
  measures: [{ member: 'esg.data', indicator: 'energy' }],
  dimensions: ['esg.location'],
};

export const QUERIES = [
  BY_LOCATION,
  { measures: ['esg.data', 'esg.target'], dimensions: ['esg.kpi', 'esg.location'] },
  { measures: ['emissions.co2e'], dimensions: ['emissions.scope', 'emissions.date.year'] },
];

/** They hold what passes within minutes, what only a sign-on provider gives, or what is derived for Trino. */
export const LEFT_EMPTY = [
  'attempts',
  'derived_files',
  'identities',
  'one_time_codes',
  'record_streams',
];

async function addCorrections({ admin, ids }) {
  const water = { Indicator: 'Water', Data_Unit: 'm3', Date: '2025-02-01' };
  const first = await uploadRows(admin, [{ ...water, Location: 'Hull', Data: 9 }]);
  const rows = [
    { ...water, Location: 'Hull', Data: 8 },
    { ...water, Location: 'Hul', Data: 3, Date: '2025-03-01' },
  ];
  const next = await startUpload(admin, templateCsv(rows));
  await admin(dataSetsApi.setReplaced, { ...the(next), body: { replaces: first.id } });
  await admin(dataSetsApi.checkDataSet, the(next));
  await admin(dataSetsApi.confirmDataSet, { ...the(next), body: { confirmType: 'CONFIRM' } });
  const { Hul, Hull } = await placesOf(admin);
  await admin(catalogueApi.merge, { params: { kind: 'location', id: Hul }, body: { into: Hull } });
  const target = { year: 2025, locationId: null, value: 1200 };
  await admin(catalogueApi.setTarget, { params: { id: ids.indicator[0] }, body: target });
  const file = new Blob(['Name,Unit,kg CO2e\nSample steel,t,1800\n']);
  await admin(factorsApi.importSets, factorsApi.importSets.example, { file });
  const waiting = await startUpload(admin, templateCsv(rows));
  await admin(dataSetsApi.checkDataSet, the(waiting));
  ids.dataSet.push(first.id, next.id, waiting.id);
}

async function addRestatedReport({ admin, addUser, ids }) {
  const reviewer = await addUser({ roles: ADMIN_PERMISSIONS });
  const report = await startReport(admin, [reviewer], { reportName: 'Approved (sample)' });
  await report.answer('introduction', { value: '<p>Sample words.</p>' });
  await report.act(admin, 'submit');
  await report.act(reviewer, 'approve');
  await admin(reportDocumentsApi.generate, { params: report.params, body: {} });
  await documentsMade(admin, report);
  const late = {
    Indicator: 'Water',
    Data_Unit: 'm3',
    Date: '2024-06-01',
    Location: 'Hull',
    Data: 2,
  };
  const upload = await startUpload(admin, templateCsv([late]));
  const confirmation = { ...the(upload), body: { confirmType: 'CONFIRM' } };
  await admin(dataSetsApi.confirmDataSet, confirmation, { headers: reasonHeaders('A late bill.') });
  ids.report.push(report.id);
}

async function addPeople({ admin, addUser, supplier, ids }) {
  const { Leeds } = await placesOf(admin);
  const employee = await addUser({});
  const { id: group } = await groupNamed(admin, 'Basic_Users');
  await change(admin, employee, { groups: [{ id: group }], restrictions: { location: [Leeds] } });
  const { secret } = await employee(securityApi.beginSecondFactor, {
    body: { password: PASSWORD },
  });
  await employee(securityApi.confirmSecondFactor, { body: { code: appCode(secret) } });
  await employee(onboardingApi.finish);
  await employee(usageApi.viewed, usageApi.viewed.example);
  await employee(groupsApi.follow, {
    params: { id: ids.interestGroup[0] },
    body: { followed: true },
  });
  await employee(postsApi.view, { params: { id: ids.post[0] } });
  await employee(postsApi.like, { params: { id: ids.post[0] }, body: { liked: true } });
  const audience = { grouping: 'location', placeIds: [Leeds] };
  ids.news.push(await publish(admin, { title: 'For Leeds (sample)', audience }, 'news'));
  const sheet = { params: { id: ids.submission[0] }, query: { fileName: 'figures.csv' } };
  const file = new Blob(['Date,Electricity (kWh)\n2025-01-01,5\n']);
  await supplier(sheetsApi.upload, sheet, { file });
  ids.user.push(employee.id);
}

/** What the access test's organisation lacks. Returns the view that has the plugin's chart. */
export async function addTheRest(organisation) {
  const { admin, ids } = organisation;
  await addEnergy(admin);
  await addCorrections(organisation);
  await addPeople(organisation);
  await addRestatedReport(organisation);
  const viewCharts = [
    chart('Bars', 'bar', BY_LOCATION, [0, 0, 12, 12], { options: { stacked: true } }),
    chart('Plugin', 'tally', BY_LOCATION, [12, 0, 12, 12], { options: { loud: true } }),
  ];
  const body = {
    viewTitle: 'Kept (sample)',
    dateRange: 'All time',
    viewCharts,
    userGroups: ['Report_Admins'],
  };
  const { viewId } = (await admin(viewsApi.create, { body })).perspective;
  await admin(viewsApi.bookmark, { params: { id: viewId }, body: { bookmarked: true } });
  ids.view.push(viewId);
  return viewId;
}
