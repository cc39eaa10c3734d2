import { signInApi as api } from '../../../contract/sign-in';
import { publicRoute, type Route } from '../../platform/http/route';
import { changePassword, exchangeCode, mailForgottenCode, setForgottenPassword } from './passwords';
import {
  askToJoin,
  describeInvitation,
  joinByInvitation,
  openOrganisations,
  resendVerification,
  verifyEmail,
} from './registration';
import { startSession } from './sessions';

const nothing = (): object => ({});

export const signInRoutes: Route[] = [
  publicRoute(api.openOrganisations, async ({ services }) => ({
    organisations: await openOrganisations(services.db),
  })),
  publicRoute(api.invitation, ({ services, body }) => describeInvitation(services.db, body.token)),
  publicRoute(api.register, async (call) => {
    const { services, body } = call;
    if (body.invitation) {
      const joined = await joinByInvitation(services, body.invitation, body);
      return startSession(call, joined.accountId, joined.organisationId);
    }
    await askToJoin(services, body);
    return { accessToken: null, user: null };
  }),
  publicRoute(api.verifyEmail, ({ services, body }) => verifyEmail(services, body).then(nothing)),
  publicRoute(api.resendVerification, ({ services, body }) =>
    resendVerification(services, body.username).then(nothing),
  ),
  publicRoute(api.resetPassword, async (call) => {
    const accountId = await changePassword(call.services, call.body);
    return { data: await startSession(call, accountId, call.body.organisationId) };
  }),
  publicRoute(api.requestCode, ({ services, query }) =>
    mailForgottenCode(services, query.username).then(nothing),
  ),
  publicRoute(api.verifyCode, async ({ services, body }) => ({
    token: await exchangeCode(services, body),
  })),
  publicRoute(api.setForgotten, ({ services, body }) =>
    setForgottenPassword(services, body).then(nothing),
  ),
];
