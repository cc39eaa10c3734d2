import { randomBytes } from 'node:crypto';
import type { Generated, Selectable } from 'kysely';
import { invitationMail } from '../../../contract/accounts';
import { audit } from '../../platform/audit';
import { timestamp, type Db, type Scope } from '../../platform/database';
import { queueMail } from '../../platform/mail';
import { loadAccount } from './accounts';
import { digestOf } from '../../platform/digest';

interface InvitationsTable {
  id: Generated<number>;
  organisation_id: number;
  account_id: number;
  /** As the inviter typed them. Until it accepts, an account's own names are not theirs to see. */
  first_name: string;
  last_name: string;
  token_hash: string;
  expires_at: string;
}
export type Invitation = Selectable<InvitationsTable>;

declare module '../../platform/database' {
  interface Tables {
    invitations: InvitationsTable;
  }
}

const LIFE_DAYS = 14;

/**
 * Mails a link to a member whose status is `invited`, in place of any earlier one. The link goes
 * to nobody else, since following it shows that they read the address. Call it in a transaction.
 */
export async function sendInvitation(
  scope: Scope,
  origin: string,
  invitee: { accountId: number; firstName: string; lastName: string },
): Promise<void> {
  const { db, organisationId } = scope;
  const token = randomBytes(32).toString('base64url');
  const row = {
    first_name: invitee.firstName,
    last_name: invitee.lastName,
    token_hash: digestOf(token),
    expires_at: timestamp(LIFE_DAYS * 86_400_000),
  };
  await db
    .insertInto('invitations')
    .values({ ...row, organisation_id: organisationId, account_id: invitee.accountId })
    .onConflict((same) => same.columns(['account_id', 'organisation_id']).doUpdateSet(row))
    .execute();
  const { name } = await db
    .selectFrom('organisations')
    .select('name')
    .where('id', '=', organisationId)
    .executeTakeFirstOrThrow();
  await queueMail(scope, {
    to: (await loadAccount(db, invitee.accountId)).email,
    ...invitationMail(name, `${origin}/auth/register?invitation=${token}`, LIFE_DAYS),
    isSecret: true,
  });
}

/** The invitations that can still be accepted: the one with this token, or all of an account's. */
export function openInvitations(
  db: Db,
  wanted: { token: string } | { accountId: number },
): Promise<(Invitation & { organisation: string })[]> {
  const open = db
    .selectFrom('invitations')
    .innerJoin('organisations', 'organisations.id', 'invitations.organisation_id')
    .innerJoin('members', (join) =>
      join
        .onRef('members.account_id', '=', 'invitations.account_id')
        .onRef('members.organisation_id', '=', 'invitations.organisation_id'),
    )
    .selectAll('invitations')
    .select('organisations.name as organisation')
    .where('status', '=', 'invited')
    .where('expires_at', '>', timestamp());
  return 'token' in wanted
    ? open.where('token_hash', '=', digestOf(wanted.token)).execute()
    : open.where('invitations.account_id', '=', wanted.accountId).execute();
}

/** False when someone else used it first. Call it in a transaction. */
export async function acceptInvitation(db: Db, invitation: Invitation): Promise<boolean> {
  const { organisation_id, account_id } = invitation;
  await db.deleteFrom('invitations').where('id', '=', invitation.id).execute();
  const { numUpdatedRows } = await db
    .updateTable('members')
    .set({ status: 'active' })
    .where((where) => where.and({ organisation_id, account_id, status: 'invited' }))
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await audit(
    { db, organisationId: organisation_id, accountId: account_id },
    { action: 'acceptInvitation', subject: 'user', subjectId: account_id },
  );
  return true;
}

/** For a holder who has shown in another way that they read the address. */
export async function acceptInvitations(db: Db, accountId: number): Promise<void> {
  for (const invitation of await openInvitations(db, { accountId })) {
    await acceptInvitation(db, invitation);
  }
}
