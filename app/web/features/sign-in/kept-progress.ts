import type { ForgotProgress } from '../../../../machines/forgot-password';
import { attempt } from '../../ui/own-storage';

const KEY = 'tessera.forgotPassword';
/** As long as a code lasts. */
const KEPT_MS = 10 * 60_000;

export function readProgress(): Partial<ForgotProgress> {
  const kept = attempt(() => JSON.parse(localStorage.getItem(KEY) ?? ''));
  if (!(kept?.until > Date.now())) return {};
  return { ...kept.progress, token: sessionStorage.getItem(KEY) ?? undefined };
}

/** People leave to read their mail. The token sets a password, so only this tab keeps that. */
export function keepProgress({ token = '', ...progress }: ForgotProgress): void {
  attempt(() => {
    sessionStorage.setItem(KEY, token);
    if (!progress.sent) return localStorage.removeItem(KEY);
    localStorage.setItem(KEY, JSON.stringify({ progress, until: Date.now() + KEPT_MS }));
  });
}
