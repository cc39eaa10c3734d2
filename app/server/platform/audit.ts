import type { Generated } from 'kysely';
import { nameOfSubject } from './audit-names';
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
      /** As it was at the time. Never a person's. */
      subject_name: string | null;
      detail: string;
    };
  }
}

export interface AuditEntry {
  action: string;
  subject: string;
  subjectId: number;
  /** For a kind that `audit-names.ts` does not list. Never a person's name. */
  name?: string;
  detail?: object;
}

/** Call it in the transaction of the change that it records. */
export async function audit(
  scope: Scope & { accountId?: number },
  { action, subject, subjectId, name, detail = {} }: AuditEntry,
): Promise<void> {
  const { db, organisationId, accountId } = scope;
  await db
    .insertInto('audit_log')
    .values({
      organisation_id: organisationId,
      at: timestamp(),
      account_id: accountId ?? null,
      action,
      subject,
      subject_id: subjectId,
      subject_name: name ?? (await nameOfSubject(scope, subject, subjectId)),
      detail: JSON.stringify(detail),
    })
    .execute();
}
