import type { SsoFailure } from '../../../contract/sso';

/** Ends a sign-in, and sends the browser back to the sign-in page with the reason. */
export class SignOnFailed extends Error {
  constructor(readonly reason: SsoFailure) {
    super(reason);
  }
}
