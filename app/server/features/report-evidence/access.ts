import { randomBytes } from 'node:crypto';
import type { Generated, Selectable } from 'kysely';
import { isEditable } from '../../../../machines/integrated-report';
import { READS_REPORTS } from '../../../contract/frameworks';
import { can } from '../../../contract/permissions';
import {
  AUDITOR_PAGE,
  evidenceMessages as messages,
  type AuditorAccess,
  type NewAccess,
} from '../../../contract/report-evidence';
import { isRestricted, type Actor } from '../../platform/actor';
import { inTransaction, timestamp, type Scope } from '../../platform/database';
import { digestOf } from '../../platform/digest';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadActor } from '../accounts';
import { findReport, logOnReport, openReport, personOf, roleIn, type Report } from '../reports';

interface AuditorLinksTable {
  id: Generated<number>;
  organisation_id: number;
  report_id: number;
  /** Who granted it. It opens the report only while they could grant it again. */
  account_id: number;
  name: string;
  token_hash: string;
  expires_at: string;
  revoked_at: string | null;
}
export type AuditorLink = Selectable<AuditorLinksTable>;

declare module '../../platform/database' {
  interface Tables {
    auditor_links: AuditorLinksTable;
  }
}

function mayGrant(actor: Actor, report: Report): boolean {
  if (isRestricted(actor) || !can(actor.roles, READS_REPORTS)) return false;
  return roleIn(actor, report) !== 'other' || can(actor.roles, 'manage_users');
}

export function checkPinned(report: Report): Report {
  if (isEditable(report.status)) throw new Refusal(messages.notPinned, 409);
  return report;
}

async function standingOf(
  scope: Scope,
  link: AuditorLink,
  report: Report,
): Promise<{ state: AuditorAccess['state']; granter?: Actor }> {
  if (link.revoked_at) return { state: 'revoked' };
  if (link.expires_at <= timestamp()) return { state: 'expired' };
  const granter = await loadActor(scope, link.account_id);
  return granter && mayGrant(granter, report) ? { state: 'active', granter } : { state: 'lapsed' };
}

export async function listAccess(
  actor: Actor,
  reportId: number,
): Promise<{ data: AuditorAccess[]; mayGrant: boolean }> {
  const report = await openReport(actor, reportId);
  const links = await actor.db
    .selectFrom('auditor_links')
    .selectAll()
    .where('report_id', '=', reportId)
    .orderBy('id', 'desc')
    .execute();
  const data = links.map(async (link) => ({
    id: link.id,
    name: link.name,
    grantedBy: (await personOf(actor, link.account_id)).name,
    expiresAt: link.expires_at,
    state: (await standingOf(actor, link, report)).state,
  }));
  return { data: await Promise.all(data), mayGrant: mayGrant(actor, report) };
}

export function grant(
  { origin }: Services,
  actor: Actor,
  reportId: number,
  { name, days }: NewAccess,
): Promise<{ id: number; url: string }> {
  return inTransaction(actor, async (scope) => {
    const report = await openReport(scope, reportId);
    if (!mayGrant(scope, report)) throw new Refusal(messages.mayNotGrant, 403);
    checkPinned(report);
    const token = randomBytes(32).toString('base64url');
    const expires_at = timestamp(days * 86_400_000);
    const owner = { organisation_id: scope.organisationId, account_id: scope.accountId };
    const { id } = await scope.db
      .insertInto('auditor_links')
      .values({ ...owner, report_id: reportId, name, token_hash: digestOf(token), expires_at })
      .returning('id')
      .executeTakeFirstOrThrow();
    await logOnReport(scope, reportId, 'grantAccess', { link: id, expiresAt: expires_at });
    return { id, url: `${origin()}${AUDITOR_PAGE}/${token}` };
  });
}

export function revoke(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const link = await scope.db
      .updateTable('auditor_links')
      .set({ revoked_at: timestamp() })
      .where((where) => where.and({ id, organisation_id: scope.organisationId }))
      .returning('report_id')
      .executeTakeFirst();
    if (!link) throw new Refusal(messages.noAccess, 404);
    if (!mayGrant(scope, await openReport(scope, link.report_id))) {
      throw new Refusal(messages.mayNotGrant, 403);
    }
    await logOnReport(scope, link.report_id, 'revokeAccess', { link: id });
  });
}

export interface Visit {
  link: AuditorLink;
  report: Report;
  /** Whoever granted the link. */
  actor: Actor;
}

export async function visitBy({ db }: Services, token: string): Promise<Visit> {
  const ended = (): never => {
    throw new Refusal(messages.ended, 404);
  };
  const link =
    (await db
      .selectFrom('auditor_links')
      .selectAll()
      .where('token_hash', '=', digestOf(token))
      .executeTakeFirst()) ?? ended();
  const scope = { db, organisationId: link.organisation_id };
  const report = await findReport(scope, link.report_id).catch(ended);
  const actor = (await standingOf(scope, link, report)).granter ?? ended();
  if (isEditable(report.status)) throw new Refusal(messages.beingEdited, 409);
  return { link, report, actor };
}
