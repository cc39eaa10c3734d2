import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { newPassword } from '../../contract/accounts';
import { temporaryPassword } from '../../contract/temporary-password';
import { readConfig } from '../platform/config';
import type { Db } from '../platform/database';
import { openDatabase } from '../platform/database/open';
import { Refusal } from '../platform/errors';
import type { CommandContext } from './command';

/** Opens the database alone, so a server may be running on the same data. */
export async function withDatabase<T>(
  { env, webRoot }: CommandContext,
  { dataDir, mayBeNew }: { dataDir: string; mayBeNew: boolean },
  work: (db: Db) => Promise<T>,
): Promise<T> {
  const config = readConfig(env, { dataDir, webRoot, demo: false });
  if (!config.databaseUrl && !existsSync(path.join(config.dataDir, 'tessera.db'))) {
    if (!mayBeNew) throw new Refusal(`There is no Tessera database in ${config.dataDir}.`);
    await mkdir(config.dataDir, { recursive: true });
  }
  const db = await openDatabase(config);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** Never from a flag, which other users of the machine and the shell's history would see. */
export function choosePassword({ env }: CommandContext): { password: string; isNew: boolean } {
  const given = env.TESSERA_USER_PASSWORD;
  if (!given) return { password: temporaryPassword(), isNew: true };
  if (!newPassword.isValidSync(given))
    throw new Refusal('TESSERA_USER_PASSWORD must have from 6 to 200 characters.');
  return { password: given, isNew: false };
}

export function describePassword({
  password,
  isNew,
}: {
  password: string;
  isNew: boolean;
}): string {
  return isNew
    ? `Temporary password, shown only now: ${password}`
    : 'The password is the one in TESSERA_USER_PASSWORD.';
}
