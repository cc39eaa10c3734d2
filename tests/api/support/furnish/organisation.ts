import { accountsApi } from '../../../../app/contract/accounts';
import { catalogueApi } from '../../../../app/contract/catalogue';
import { directoryApi } from '../../../../app/contract/directory';
import { imagesApi } from '../../../../app/contract/images';
import { organisationApi } from '../../../../app/contract/organisation';
import { ADMIN_PERMISSIONS } from '../../../../app/contract/permissions';
import { rawUploadsApi } from '../../../../app/contract/raw-uploads';
import { evidenceApi } from '../../../../app/contract/report-evidence';
import { reportReviewApi } from '../../../../app/contract/report-review';
import { securityApi } from '../../../../app/contract/security';
import { shareLinksApi } from '../../../../app/contract/share-links';
import { subscriptionsApi } from '../../../../app/contract/subscriptions';
import { supplierRegistrationApi } from '../../../../app/contract/supplier-registration';
import { userGroupsApi } from '../../../../app/contract/user-groups';
import { usersApi } from '../../../../app/contract/users';
import { viewVersionsApi } from '../../../../app/contract/view-versions';
import { viewsApi } from '../../../../app/contract/views';
import { AREAS } from '.';
import { PIXEL } from '../image';
import { mailOf } from '../mail';
import { startReport } from '../reports';
import { addSupplier } from '../suppliers';
import { startUpload, templateCsv, uploadCsv } from '../upload';

export const csv = (name, value, extra = []) =>
  templateCsv([
    {
      Date: '2025-01-01',
      Indicator: name,
      Company: name,
      Location: name,
      [`Meter ${name}`]: name,
      Data_Unit: 'kWh',
      Data: value,
      Emission_Factor: 1000,
      Emission_Factor_Unit: 'kgCO2e/kWh',
    },
    ...extra,
  ]);

const users = new Map();

const ENDS_SESSION = [accountsApi.logout, accountsApi.switchOrganisation];
export const isForSuppliers = ({ access }) => access === 'supplier-portal-access';

/** Shared, since signing in is rate-limited. */
export function userFor(endpoint, org, roles = ADMIN_PERMISSIONS) {
  if (isForSuppliers(endpoint) && roles === ADMIN_PERMISSIONS) {
    return endpoint === supplierRegistrationApi.step ? addSupplier(org, 'Leaving') : org.supplier;
  }
  if (ENDS_SESSION.includes(endpoint)) return org.addUser({ roles });
  const key = `${org.scope.organisationId} ${roles}`;
  if (!users.has(key)) users.set(key, org.addUser({ roles }));
  return users.get(key);
}

/** An organisation with one of everything, and the real ids of each kind of thing. */
export async function furnish(server, name, value) {
  const org = await server.addOrganisation({ name });
  const { admin } = org;
  const confirmed = await uploadCsv(admin, csv(name, value), { fileName: `${name}.csv` });
  const pending = await startUpload(
    admin,
    csv(name, value, [{ Indicator: name, Data: 'x' }]),
    `${name}.csv`,
  );
  const { perspective } = await admin(viewsApi.create, { body: { viewTitle: name } });
  const page = await admin(viewsApi.page, { params: { page: 'dashboard' } });
  await admin(viewsApi.update, { params: { id: page.viewId }, body: { ...page, viewTitle: name } });
  const owner = await userFor(subscriptionsApi.create, org);
  const summary = { params: { id: page.viewId }, ...subscriptionsApi.create.example };
  const raw = await admin(rawUploadsApi.startRawUpload, { body: { files: [{ fileName: name }] } });
  await admin(organisationApi.setLogo, {}, { file: new Blob([PIXEL]) });
  const [report, annotated] = [await startReport(owner, []), await startReport(owner, [])];
  const annotate = async (endpoint, options) =>
    (await owner(endpoint, { params: annotated.params, ...endpoint.example }, options)).id;
  const colleague = await org.addUser({});
  await colleague(directoryApi.setPhoto, {}, { file: new Blob([PIXEL]) });
  const invitee = { email: `${name}@example.com`, firstName: name, lastName: name };
  const submitted = await startReport(owner, [admin]);
  await submitted.act(owner, 'submit');
  await mailOf(server, org.scope);
  const access = { params: submitted.params, ...evidenceApi.grant.example };
  const ids = {
    reportAccess: [(await owner(evidenceApi.grant, access)).id],
    framework: [report.frameworkId],
    report: [report.id],
    reportComment: [await annotate(reportReviewApi.addComment)],
    reportAttachment: [await annotate(reportReviewApi.attach, { file: new Blob([name]) })],
    session: [(await owner(securityApi.createToken, { body: { name, days: 1 } })).id],
    user: [colleague.id, (await admin(usersApi.add, { body: invitee })).id],
    group: [(await admin(userGroupsApi.create, { body: { name, roles: [] } })).id],
    rawUpload: [raw.id],
    rawFile: raw.fileIds,
    place: (await admin(organisationApi.locations, { query: {} })).items.map(({ id }) => id),
    subscription: [(await owner(subscriptionsApi.create, summary)).id],
    organisation: [org.scope.organisationId],
    dataSet: [confirmed.id, pending.id],
    indicator: (await admin(catalogueApi.listIndicators, { query: {} })).items.map(({ id }) => id),
    image: [(await admin(imagesApi.upload, {}, { file: new Blob([PIXEL]) })).id],
    view: [perspective.viewId, page.viewId],
    shareLink: [(await admin(shareLinksApi.create, { params: { id: page.viewId }, body: {} })).id],
    viewVersion: (await admin(viewVersionsApi.list, { params: { id: page.viewId } })).items.map(
      ({ id }) => id,
    ),
  };
  const supplier = await addSupplier(org, name);
  for (const area of AREAS) {
    const made = await area({ server, org, owner, supplier, name, figure: value, ids });
    for (const [thing, more] of Object.entries(made)) ids[thing] = [...(ids[thing] ?? []), ...more];
  }
  await mailOf(server, org.scope);
  return { ...org, ids, supplier };
}

/** One valid request for each real id that the endpoint could take. */
export function requestsFor(endpoint, ids) {
  let requests = [{ params: {}, query: {}, ...endpoint.example }];
  let takesId = false;
  for (const [part, described] of Object.entries(endpoint.request.describe().fields)) {
    for (const [name, field] of Object.entries(described.fields ?? {})) {
      const thing = (field.innerType ?? field).meta?.thing;
      if (!thing && part !== 'params') continue;
      const values = thing ? ids[thing] : field.oneOf.slice(0, 1);
      if (!values?.length) throw new Error(`No real value for ${name} of ${endpoint.path}.`);
      takesId ||= Boolean(thing);
      requests = requests.flatMap((request) =>
        values.map((value) => ({
          ...request,
          [part]: { ...request[part], [name]: field.innerType ? [value] : value },
        })),
      );
    }
  }
  for (const request of requests) endpoint.request.validateSync(request);
  return { requests, takesId };
}
