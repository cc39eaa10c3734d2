import { jwtVerify, SignJWT } from 'jose';
import type { Generated } from 'kysely';
import { accountMessages, type User } from '../../../contract/accounts';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { setSessionCookie } from '../../platform/http/credentials';
import type { Exchange, Session } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { authRefusal } from './accounts';
import { describeUser } from './describe-user';
import { loadActor, organisationsOf } from './members';

declare module '../../platform/database' {
  interface Tables {
    sessions: {
      id: Generated<number>;
      organisation_id: number;
      account_id: number;
      expires_at: string;
    };
  }
}

const LIFETIME_MS = 5 * 24 * 60 * 60 * 1000;

/** Signs an account in to the organisation given, or else to the one that it used last. */
export async function startSession(
  exchange: Exchange,
  accountId: number,
  wanted?: number,
): Promise<{ accessToken: string; user: User }> {
  const { services } = exchange;
  const { db, sessionKey } = services;
  const organisationId = wanted ?? (await organisationsOf(db, accountId))[0]?.id;
  if (!organisationId) throw authRefusal('auth/user-disabled');
  const actor = await loadActor({ db, organisationId }, accountId);
  if (!actor) throw new Refusal(accountMessages.noOrganisation, 404);

  const expires = new Date(Date.now() + LIFETIME_MS);
  const sessionId = await storeSession(actor, expires);
  const user = await describeUser(services, actor);
  const accessToken = await new SignJWT({
    sid: sessionId,
    preferred_username: user.email,
    clientName: user.clientName,
  })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(String(accountId))
    .setIssuedAt()
    .setExpirationTime(expires)
    .sign(sessionKey);
  setSessionCookie(exchange, accessToken, expires);
  return { accessToken, user };
}

function storeSession(actor: Actor, expires: Date): Promise<number> {
  return inTransaction(actor, async (scope) => {
    const { db, accountId } = scope;
    const owner = { organisation_id: scope.organisationId, account_id: accountId };
    await db.deleteFrom('sessions').where('expires_at', '<', timestamp()).execute();
    await db
      .updateTable('members')
      .set({ last_used_at: timestamp() })
      .where((where) => where.and(owner))
      .execute();
    await audit(scope, { action: 'signIn', subject: 'user', subjectId: accountId });
    const { id } = await db
      .insertInto('sessions')
      .values({ ...owner, expires_at: expires.toISOString() })
      .returning('id')
      .executeTakeFirstOrThrow();
    return id;
  });
}

export function endSession(actor: Actor, sessionId: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    await scope.db.deleteFrom('sessions').where('id', '=', sessionId).execute();
    await audit(scope, { action: 'signOut', subject: 'user', subjectId: scope.accountId });
  });
}

/** A token counts only while its session row stands, so signing out acts at once. */
export async function authenticate(
  { db, sessionKey }: Services,
  token: string,
): Promise<Session | undefined> {
  const verified = await jwtVerify(token, sessionKey, { algorithms: ['HS256'] }).catch(() => null);
  const id = verified?.payload.sid;
  if (typeof id !== 'number') return undefined;
  const row = await db.selectFrom('sessions').selectAll().where('id', '=', id).executeTakeFirst();
  const actor =
    row && (await loadActor({ db, organisationId: row.organisation_id }, row.account_id));
  return actor && { id, actor };
}
