import type { Generated, Selectable } from 'kysely';
import {
  communicationMessages as messages,
  MANAGES_COMMUNICATIONS,
  type CommunicationKind,
  type CommunicationStatus,
} from '../../../contract/communications';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import { holdersOf } from '../accounts';
import { notify } from '../notifications';

interface CommunicationsTable {
  id: Generated<number>;
  organisation_id: number;
  account_id: number;
  created_at: string;
  kind: CommunicationKind;
  subject: string;
  text: string;
  rating: number | null;
  status: Generated<CommunicationStatus>;
  response: Generated<string>;
  responded_at: string | null;
}
export type Stored = Selectable<CommunicationsTable>;

declare module '../../platform/database' {
  interface Tables {
    communications: CommunicationsTable;
  }
}

export type Sender = Scope & { accountId: number };
export type Sent = Pick<Stored, 'kind' | 'subject' | 'text'> &
  Partial<Pick<Stored, 'rating' | 'created_at'>>;

export async function addCommunication(sender: Sender, sent: Sent): Promise<number> {
  if (sent.rating) await raiseFactVersion(sender, 'usage');
  const { id } = await sender.db
    .insertInto('communications')
    .values({
      created_at: timestamp(),
      ...sent,
      organisation_id: sender.organisationId,
      account_id: sender.accountId,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** The notice holds none of the words, so that erasing the sender leaves nothing behind. */
export function send(outer: Sender, sent: Sent): Promise<{ id: number }> {
  return inTransaction(outer, async (sender) => {
    const id = await addCommunication(sender, sent);
    await notify(sender, await holdersOf(sender, MANAGES_COMMUNICATIONS), {
      title: messages.arrived[sent.kind],
      link: `/management/communication?tab=${sent.kind}s`,
    });
    return { id };
  });
}
