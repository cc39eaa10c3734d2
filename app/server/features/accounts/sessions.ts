import { jwtVerify, SignJWT } from 'jose';
import type { Generated } from 'kysely';
import { accountMessages, type User } from '../../../contract/accounts';
import type { NewToken } from '../../../contract/security';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { setSessionCookie } from '../../platform/http/credentials';
import type { Exchange, Session } from '../../platform/http/route';
import type { Services } from '../../platform/services';
import { authRefusal } from './accounts';
import { describeUser } from './describe-user';
import { deviceOf } from './device';
import { loadActor, organisationsOf } from './members';

interface SessionsTable {
  id: Generated<number>;
  organisation_id: number;
  account_id: number;
  expires_at: string;
  /** Only a personal API token has a name. */
  token_name: string | null;
  device: string | null;
  address: string | null;
  created_at: string | null;
  used_at: string | null;
}

declare module '../../platform/database' {
  interface Tables {
    sessions: SessionsTable;
  }
}

const DAY_MS = 24 * 60 * 60 * 1000;
const LIFETIME_DAYS = 5;
/** Noting every use would make each read a write. */
const NOTE_USE_EVERY_MS = 5 * 60_000;

/** Signs an account in to the organisation given, or else to the one that it used last. */
export async function startSession(
  exchange: Exchange,
  accountId: number,
  wanted?: number,
): Promise<{ accessToken: string; user: User }> {
  const { services, request } = exchange;
  const { db } = services;
  const organisationId = wanted ?? (await organisationsOf(db, accountId))[0]?.id;
  if (!organisationId) throw authRefusal('auth/user-disabled');
  const actor = await loadActor({ db, organisationId }, accountId);
  if (!actor) throw new Refusal(accountMessages.noOrganisation, 404);

  const expires = new Date(Date.now() + LIFETIME_DAYS * DAY_MS);
  const id = await inTransaction(actor, async (scope) => {
    await scope.db
      .updateTable('members')
      .set({ last_used_at: timestamp() })
      .where((where) => where.and({ organisation_id: organisationId, account_id: accountId }))
      .execute();
    await audit(scope, { action: 'signIn', subject: 'user', subjectId: accountId });
    const device = deviceOf(request.headers['user-agent']);
    return store(scope, expires, { device, address: request.ip, used_at: timestamp() });
  });
  const user = await describeUser(services, actor);
  const accessToken = await sign(services, id, user, expires);
  setSessionCookie(exchange, accessToken, expires);
  return { accessToken, user };
}

export async function createToken(
  services: Services,
  actor: Actor,
  { name, days }: NewToken,
): Promise<{ id: number; token: string }> {
  const expires = new Date(Date.now() + days * DAY_MS);
  const id = await inTransaction(actor, async (scope) => {
    const subjectId = await store(scope, expires, { token_name: name });
    await audit(scope, { action: 'create', subject: 'apiToken', subjectId, detail: { days } });
    return subjectId;
  });
  return { id, token: await sign(services, id, await describeUser(services, actor), expires) };
}

async function store(
  { db, organisationId, accountId }: Actor,
  expires: Date,
  details: Partial<Omit<SessionsTable, 'id'>>,
): Promise<number> {
  await db.deleteFrom('sessions').where('expires_at', '<', timestamp()).execute();
  const { id } = await db
    .insertInto('sessions')
    .values({
      ...details,
      organisation_id: organisationId,
      account_id: accountId,
      created_at: timestamp(),
      expires_at: expires.toISOString(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

function sign({ sessionKey }: Services, sid: number, user: User, expires: Date): Promise<string> {
  return new SignJWT({ sid, preferred_username: user.email, clientName: user.clientName })
    .setProtectedHeader({ alg: 'HS256' })
    .setSubject(String(user.id))
    .setIssuedAt()
    .setExpirationTime(expires)
    .sign(sessionKey);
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
  if (!actor) return undefined;
  if ((row.used_at ?? '') < timestamp(-NOTE_USE_EVERY_MS)) {
    await db.updateTable('sessions').set({ used_at: timestamp() }).where('id', '=', id).execute();
  }
  return { id, actor, isToken: row.token_name !== null };
}
