import { securityApi as api } from '../../../contract/security';
import { route, type Route } from '../../platform/http/route';
import {
  beginOwnFactor,
  confirmOwnFactor,
  describeSecurity,
  removeOwnFactor,
} from './own-second-factor';
import { endOtherSessions, listOwn, revoke } from './own-sessions';
import { createToken } from './sessions';

const nothing = (): object => ({});

export const securityRoutes: Route[] = [
  route(api.status, ({ actor }) => describeSecurity(actor)),
  route(api.beginSecondFactor, ({ actor, body }) => beginOwnFactor(actor, body.password)),
  route(api.confirmSecondFactor, async ({ actor, body }) => ({
    recoveryCodes: await confirmOwnFactor(actor, body.code),
  })),
  route(api.removeSecondFactor, ({ actor, body }) =>
    removeOwnFactor(actor, body.code).then(nothing),
  ),
  route(api.sessions, (call) => listOwn(call, 'sessions')),
  route(api.endOtherSessions, (call) => endOtherSessions(call).then(nothing)),
  route(api.revoke, ({ actor, params }) => revoke(actor, params.id).then(nothing)),
  route(api.tokens, (call) => listOwn(call, 'tokens')),
  route(api.createToken, ({ services, actor, body }) => createToken(services, actor, body)),
];
