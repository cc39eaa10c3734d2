import { SUPPLIER_STATES } from '../../../../machines/supplier-approval';
import { supplierRegistrationApi as own } from '../../../contract/supplier-registration';
import { suppliersApi as api } from '../../../contract/suppliers';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { startSession } from '../accounts';
import { readListFile } from '../list-files';
import { checkEntries, SUPPLIER_FILE, supplierTemplate } from './entry-file';
import { describeBatch, runningBatches, startInvitations, stopBatch } from './invitations';
import { attachSupplier, decide, stepperOf, updateSupplier } from './manage';
import { describeStanding, takeOwnStep, updateProfile } from './own-profile';
import { describeSupplier, findSuppliers, listSuppliers } from './read';
import { describeOffer, registerSupplier, requestToken } from './registration';
import { ownerOfLink, registrationLink, renewLink } from './registration-link';

const managerRoutes: Route[] = [
  route(api.list, ({ actor, query }) =>
    listSuppliers(actor, [query.isAlreadyAttached === false ? 'detached' : 'approved'], query),
  ),
  route(api.invited, ({ actor, query }) => listSuppliers(actor, ['invited'], query)),
  route(api.approvals, ({ actor, query }) => {
    const only = query.status && SUPPLIER_STATES[query.status];
    return listSuppliers(actor, only ? [only] : ['pending_approval', 'rejected'], query);
  }),
  route(api.find, ({ actor, query }) => findSuppliers(actor, query)),
  route(api.get, ({ actor, params }) => describeSupplier(actor, params.id)),
  route(api.update, async ({ actor, params, body }) => {
    await updateSupplier(actor, params.id, body);
    return describeSupplier(actor, params.id);
  }),
  route(api.attach, ({ services, actor, body }) =>
    attachSupplier(stepperOf(actor, services.origin()), body.supplierId),
  ),
  route(api.detach, async ({ services, actor, params: { id } }) => {
    await decide(stepperOf(actor, services.origin()), { supplierIds: [id], action: 'detach' });
    return { supplierId: id };
  }),
  route(api.decide, async ({ services, actor, body }) => {
    await decide(stepperOf(actor, services.origin()), body);
    return {};
  }),
  route(api.template, async () => supplierTemplate()),
  route(api.check, async ({ services, request, signal }) =>
    checkEntries(await readListFile(services, SUPPLIER_FILE, request.raw, signal)),
  ),
  route(api.invite, ({ services, actor, body }) =>
    startInvitations(stepperOf(actor, services.origin()), body.suppliers),
  ),
  route(api.running, async ({ actor }) => ({ data: await runningBatches(actor) })),
  route(api.batch, ({ actor, params }) => describeBatch(actor, params.id)),
  route(api.stop, ({ actor, params }) => stopBatch(actor, params.id)),
  route(api.link, async ({ services, actor }) => ({
    registrationLink: await registrationLink(actor, services.origin()),
  })),
  route(api.renewLink, async ({ services, actor }) => ({
    registrationLink: await renewLink(actor, services.origin()),
  })),
];

export const supplierRoutes: Route[] = [
  ...managerRoutes,
  publicRoute(own.describeLink, async ({ services, body }) => ({
    organisation: (await ownerOfLink(services.db, body.link)).name,
  })),
  publicRoute(own.requestToken, async ({ services, body }) => {
    await requestToken(services, body);
    return {};
  }),
  publicRoute(own.offer, ({ services, body }) => describeOffer(services.db, body.token)),
  publicRoute(own.register, async (call) => {
    const { accountId, organisationId } = await registerSupplier(call.services, call.body);
    return { data: await startSession(call, accountId, organisationId) };
  }),
  route(own.standing, ({ actor }) => describeStanding(actor)),
  route(own.updateProfile, async ({ actor, body }) => {
    await updateProfile(actor, body);
    return describeStanding(actor);
  }),
  route(own.step, async ({ services, actor, body }) => {
    await takeOwnStep(actor, services.origin(), body.event);
    return describeStanding(actor);
  }),
];
