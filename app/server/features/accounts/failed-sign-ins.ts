import { audit } from '../../platform/audit';
import { timestamp, type Db } from '../../platform/database';
import { membershipsOf } from './memberships';

/** Anyone can cause these entries and nobody can delete them, so they must not fill the log. */
const MOST_AN_HOUR = 10;
const HOUR_MS = 60 * 60_000;

/** In each organisation that the account has joined. It names no doer, who may be anyone. */
export async function auditFailedSignIn(
  db: Db,
  accountId: number,
  cause: 'wrongPassword' | 'wrongAuthenticatorCode' | 'deactivated',
): Promise<void> {
  const [action, subject] = ['failedSignIn', 'user'];
  for (const { organisationId, status } of await membershipsOf(db, accountId)) {
    if (status !== 'active' && status !== 'inactive') continue;
    const recent = await db
      .selectFrom('audit_log')
      .select('id')
      .where('organisation_id', '=', organisationId)
      .where((where) => where.and({ action, subject, subject_id: accountId }))
      .where('at', '>', timestamp(-HOUR_MS))
      .execute();
    if (recent.length >= MOST_AN_HOUR) continue;
    const entry = { action, subject, subjectId: accountId, detail: { cause } };
    await audit({ db, organisationId }, entry);
  }
}
