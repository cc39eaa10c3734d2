import { accountsApi as api } from '../../../contract/accounts';
import { clearSessionCookie } from '../../platform/http/credentials';
import { publicRoute, route, type Route } from '../../platform/http/route';
import { checkCredentials } from './credentials';
import { describeUser } from './describe-user';
import { listGroups } from './groups';
import { updateOrganisation } from './organisations';
import { endSession, startSession } from './sessions';

export const accountRoutes: Route[] = [
  publicRoute(api.login, async (call) => {
    const accountId = await checkCredentials(call.services, call.body);
    return { data: await startSession(call, accountId, call.body.organisationId) };
  }),
  route(api.logout, async (call) => {
    await endSession(call.actor, call.sessionId);
    clearSessionCookie(call);
    return {};
  }),
  route(api.userInfo, async ({ services, actor }) => ({
    data: { user: await describeUser(services, actor) },
  })),
  route(api.switchOrganisation, async (call) => {
    const data = await startSession(call, call.actor.accountId, call.params.id);
    await endSession(call.actor, call.sessionId);
    return { data };
  }),
  route(api.groups, async ({ actor }) => ({ groups: await listGroups(actor) })),
  route(api.updateOrganisation, ({ actor, body }) => updateOrganisation(actor, body)),
];
