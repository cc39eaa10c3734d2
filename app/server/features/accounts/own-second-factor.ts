import { securityMessages } from '../../../contract/security';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { authRefusal, loadAccount } from './accounts';
import { isPasswordOf } from './credentials';
import { auditAccount } from './memberships';
import {
  beginSecondFactor,
  confirmSecondFactor,
  hasSecondFactor,
  recoveryCodesLeft,
  removeSecondFactor,
  spendSecondFactor,
} from './second-factor';

export async function describeSecurity({ db, accountId }: Actor): Promise<{
  hasPassword: boolean;
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
}> {
  const left = await recoveryCodesLeft(db, accountId);
  return {
    hasPassword: (await loadAccount(db, accountId)).password_hash !== '',
    hasSecondFactor: left !== undefined,
    recoveryCodesLeft: left ?? 0,
  };
}

/** It takes the password, or whoever found the screen unlocked could lock its owner out. */
export async function beginOwnFactor(
  { db, accountId }: Actor,
  password: string,
): Promise<{ secret: string; uri: string }> {
  const account = await loadAccount(db, accountId);
  if (account.password_hash && !(await isPasswordOf(account, password))) {
    throw authRefusal('auth/wrong-password');
  }
  if (await hasSecondFactor(db, accountId)) throw new Refusal(securityMessages.alreadyOn, 409);
  return beginSecondFactor(db, account);
}

export function confirmOwnFactor(actor: Actor, code: string): Promise<string[]> {
  return inTransaction(actor, async ({ db, accountId }) => {
    const recoveryCodes = await confirmSecondFactor(db, accountId, code);
    if (!recoveryCodes) throw authRefusal('auth/wrong-code');
    await auditAccount(db, accountId, 'addSecondFactor');
    return recoveryCodes;
  });
}

export async function removeOwnFactor(actor: Actor, code: string): Promise<void> {
  if (!(await hasSecondFactor(actor.db, actor.accountId))) return;
  const isRight = await spendSecondFactor(actor.db, actor.accountId, code);
  if (!isRight) throw authRefusal('auth/wrong-code');
  await inTransaction(actor, async ({ db, accountId }) => {
    await removeSecondFactor(db, accountId);
    await auditAccount(db, accountId, 'removeSecondFactor');
  });
}
