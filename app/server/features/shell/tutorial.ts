import type { Actor } from '../../platform/actor';

/** It is kept with the account, so that it holds in every browser and organisation. */
export async function endTutorial({ db, accountId }: Actor): Promise<void> {
  await db.updateTable('accounts').set({ tutorial_seen: 1 }).where('id', '=', accountId).execute();
}
