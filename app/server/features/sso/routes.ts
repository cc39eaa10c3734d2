import { ssoApi as api } from '../../../contract/sso';
import type { OidcConfig } from '../../platform/config-guards';
import { publicRoute, type Exchange, type Route } from '../../platform/http/route';
import { startSession } from '../accounts';
import { keepAttempt, newAttempt, takeAttempt } from './attempt';
import { SignOnFailed } from './failure';
import { accountFor } from './match';
import { authorisationUrl, identify } from './provider';

/** Sends the browser where `step` says, or back to the sign-in page with why it failed. */
async function redirect(
  { services, reply }: Exchange,
  next: string,
  step: (oidc: OidcConfig) => Promise<string>,
): Promise<object> {
  const { oidc } = services.config;
  const back = (error: unknown): string => {
    const isKnown = error instanceof SignOnFailed;
    if (!isKnown) services.log.error({ err: error }, 'Single sign-on failed');
    return `/auth/login?${new URLSearchParams({ sso: isKnown ? error.reason : 'failed', next })}`;
  };
  const location = oidc ? await step(oidc).catch(back) : back(new SignOnFailed('off'));
  reply.code(303).header('location', location);
  return {};
}

export const ssoRoutes: Route[] = [
  publicRoute(api.status, async ({ services }) => {
    const { oidc } = services.config;
    // The attempt's cookie must be set at the address that the provider returns to.
    const startUrl = services.origin() + api.start.path;
    return { provider: oidc ? { label: oidc.label, startUrl } : null };
  }),

  publicRoute(api.start, (call) => {
    const attempt = newAttempt(call.services, call.query.next);
    return redirect(call, attempt.next, async (oidc) => {
      const url = await authorisationUrl(call.services, oidc, attempt);
      await keepAttempt(call, attempt);
      return url;
    });
  }),

  publicRoute(api.callback, async (call) => {
    const attempt = await takeAttempt(call, call.query.state);
    return redirect(call, attempt?.next ?? '/', async (oidc) => {
      if (!attempt) throw new SignOnFailed('expired');
      const person = await identify(call.services, oidc, attempt, call.request.url);
      await startSession(call, await accountFor(call.services.db, person));
      return attempt.next;
    });
  }),
];
