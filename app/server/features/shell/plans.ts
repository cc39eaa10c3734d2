import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { offer, shellMessages, type Offer } from '../../../contract/shell';
import type { Config } from '../../platform/config';
import { messageOf, Refusal } from '../../platform/errors';

/** Read each time, so that the operator can change it without a restart. */
export async function readOffer({ dataDir }: Config): Promise<Offer | null> {
  const file = path.join(dataDir, 'plans.json');
  if (!existsSync(file)) return null;
  const text = await readFile(file, 'utf8');
  try {
    return offer.validateSync(JSON.parse(text), { strict: true });
  } catch (error) {
    throw new Refusal(shellMessages.badPlans(messageOf(error)), 500);
  }
}
