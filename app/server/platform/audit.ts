import type { Generated } from 'kysely';
import { timestamp, type Scope } from './database';

declare module './database' {
  interface Tables {
    audit_log: {
      id: Generated<number>;
      organisation_id: number;
      at: string;
      /** Null when the server itself acted. */
      account_id: number | null;
      action: string;
      subject: string;
      subject_id: number;
      detail: string;
    };
  }
}

export interface AuditEntry {
  action: string;
  subject: string;
  subjectId: number;
  detail?: object;
}

/** Call it in the transaction of the change that it records. */
export async function audit(
  { db, organisationId, accountId }: Scope & { accountId?: number },
  { action, subject, subjectId, detail = {} }: AuditEntry,
): Promise<void> {
  await db
    .insertInto('audit_log')
    .values({
      organisation_id: organisationId,
      at: timestamp(),
      account_id: accountId ?? null,
      action,
      subject,
      subject_id: subjectId,
      detail: JSON.stringify(detail),
    })
    .execute();
}
