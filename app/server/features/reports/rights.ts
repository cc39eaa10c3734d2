import { eventsFor, isEditable, type ReportRole } from '../../../../machines/integrated-report';
import { can } from '../../../contract/permissions';
import { reportMessages as messages, type ReportMode } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import { lockReport, reviewersOf, type Report } from './store';

/** A role in a report counts only while its permission is held. */
export function roleIn({ accountId, roles }: Actor, report: Report): ReportRole {
  if (report.created_by === accountId && can(roles, 'integrated_reports_write')) return 'creator';
  const reviews = report.reviewer_id === accountId && can(roles, 'integrated_reports_review');
  return reviews ? 'reviewer' : 'other';
}

export function mayGenerate(actor: Actor, report: Report): boolean {
  return report.status === 'approved' || roleIn(actor, report) !== 'other';
}

export function modesFor(actor: Actor, report: Report): ReportMode[] {
  const events = eventsFor(report.status, roleIn(actor, report));
  const modes: ReportMode[] = [];
  if (events.includes('submit')) modes.push('edit');
  if (events.includes('approve')) modes.push('review');
  if (mayGenerate(actor, report)) modes.push('generate');
  return modes;
}

export function mayComment(actor: Actor, report: Report): boolean {
  const reviews = reviewersOf(report).includes(actor.accountId);
  return (
    roleIn(actor, report) === 'creator' ||
    (reviews && can(actor.roles, 'integrated_reports_review'))
  );
}

/** An admin can clear away the drafts of someone who has left. */
export function mayClear(actor: Actor, report: Report): boolean {
  return roleIn(actor, report) === 'creator' || can(actor.roles, 'manage_users');
}

export function isDeletable({ status }: Report): boolean {
  return isEditable(status) || status === 'rejected';
}

export function checkEditable(actor: Actor, report: Report): Report {
  if (roleIn(actor, report) !== 'creator') throw new Refusal(messages.notCreator, 403);
  if (!isEditable(report.status)) throw new Refusal(messages.notNow(report.status), 409);
  return report;
}

export async function lockEditable(actor: Actor, id: number): Promise<Report> {
  return checkEditable(actor, await lockReport(actor, id));
}
