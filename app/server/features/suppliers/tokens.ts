import { randomBytes } from 'node:crypto';
import type { Generated, Selectable } from 'kysely';
import { SUPPLIER_PORTAL } from '../../../contract/suppliers';
import { timestamp, type Db, type Scope } from '../../platform/database';
import { digestOf } from '../../platform/digest';
import { queueMail } from '../../platform/mail';
import { invitationLetter, ownLinkLetter } from './letters';

/** A mailed link to register by. Following it shows that its holder reads the address. */
interface TokensTable {
  id: Generated<number>;
  organisation_id: number;
  email: string;
  token_hash: string;
  /** Otherwise it was asked for through the organisation's registration link. */
  is_invitation: number;
  expires_at: string;
}
export type Token = Selectable<TokensTable> & { organisation: string };

declare module '../../platform/database' {
  interface Tables {
    supplier_tokens: TokensTable;
  }
}

export interface Sender {
  organisation: string;
  origin: string;
}

const KINDS = {
  invitation: { days: 30, letter: invitationLetter },
  asked: { days: 3, letter: ownLinkLetter },
};

export const newSecret = (): string => randomBytes(24).toString('base64url');

export const registrationUrl = (origin: string, query: string): string =>
  `${origin}${SUPPLIER_PORTAL}/register?${query}`;

/** An earlier link goes on working, since people open the first mail that they find. */
export async function mailToken(
  scope: Scope,
  { organisation, origin }: Sender,
  email: string,
  kind: keyof typeof KINDS,
): Promise<void> {
  const { days, letter } = KINDS[kind];
  const token = newSecret();
  await scope.db
    .insertInto('supplier_tokens')
    .values({
      organisation_id: scope.organisationId,
      email,
      token_hash: digestOf(token),
      is_invitation: Number(kind === 'invitation'),
      expires_at: timestamp(days * 86_400_000),
    })
    .execute();
  const link = registrationUrl(origin, `token=${token}`);
  await queueMail(scope, { to: email, ...letter(organisation, link, days), isSecret: true });
}

export function findToken(db: Db, token: string): Promise<Token | undefined> {
  return db
    .selectFrom('supplier_tokens')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .selectAll('supplier_tokens')
    .select('name as organisation')
    .where('token_hash', '=', digestOf(token))
    .where('expires_at', '>', timestamp())
    .executeTakeFirst();
}

export async function endTokens(
  { db, organisationId }: Scope,
  which: { email: string } | { is_invitation: 0 },
): Promise<void> {
  await db
    .deleteFrom('supplier_tokens')
    .where((where) => where.and({ organisation_id: organisationId, ...which }))
    .execute();
}
