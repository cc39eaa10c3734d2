import { isDeepStrictEqual } from 'node:util';
import { httpMessages } from '../../../contract/endpoint';
import type { Manifest } from '../../../contract/frameworks';
import { can } from '../../../contract/permissions';
import { INTRODUCTION } from '../../../contract/report-content';
import { reportMessages as messages, type ReportFields } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { inTransaction, timestamp } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadManifest } from '../frameworks';
import { loadAnswers, storeAnswer, storeTexts } from './answers';
import { copyAttachments } from './attachments';
import { log, logEdit } from './history';
import { checkEditable, isDeletable, mayClear } from './rights';
import { frameworkNamed, settingsFrom, settingsOf, type Settings } from './settings';
import {
  laterVersionOf,
  lockReport,
  openReport,
  refuseRestricted,
  saveReport,
  type Report,
} from './store';

async function insert(
  actor: Actor,
  columns: Settings & Pick<Report, 'framework_id'> & Partial<Report>,
): Promise<Report> {
  const owner = { organisation_id: actor.organisationId, created_by: actor.accountId };
  const report = await actor.db
    .insertInto('reports')
    .values({ ...columns, ...owner, updated_at: timestamp() })
    .returningAll()
    .executeTakeFirstOrThrow();
  await log(actor, report.id, 'create');
  return report;
}

function textsIn({ reportData }: ReportFields): { key: string; value: string }[] {
  const body = reportData?.introduction?.body;
  const introduction = body === undefined ? [] : [{ key: INTRODUCTION, value: body }];
  return [...introduction, ...(reportData?.requirements ?? [])];
}

/** Words and charts carry over. Overrides and evidence were true of their own period only. */
async function carry(actor: Actor, fromId: number, to: Report, manifest: Manifest): Promise<void> {
  const from = await openReport(actor, fromId);
  if ((await loadManifest(actor, from.framework_id)).name !== manifest.name) {
    throw new Refusal(messages.cannotCarry);
  }
  for (const [key, answer] of await loadAnswers(actor, from.id)) {
    const carried = Boolean(answer.value || answer.omission);
    await storeAnswer(actor, to.id, key, { ...answer, override: null, revision: 1, carried });
  }
}

export function createReport(
  services: Services,
  actor: Actor,
  fields: ReportFields,
): Promise<Report> {
  if (!can(actor.roles, 'integrated_reports_write')) throw new Refusal(httpMessages.forbidden, 403);
  refuseRestricted(actor);
  if (fields.reportStatus) throw new Refusal(messages.startsAsDraft);
  return inTransaction(actor, async (scope) => {
    const manifest = await frameworkNamed(scope, fields);
    const settings = await settingsFrom(services, scope, manifest, fields);
    const report = await insert(scope, { ...settings, framework_id: manifest.id });
    if (fields.carryFrom) await carry(scope, fields.carryFrom, report, manifest);
    await storeTexts(scope, report, textsIn(fields));
    return report;
  });
}

/** In the transaction that has locked the earlier one. */
export async function startVersion(actor: Actor, earlier: Report): Promise<Report> {
  if (await laterVersionOf(actor, earlier)) throw new Refusal(messages.hasVersion, 409);
  const report = await insert(actor, {
    ...settingsOf(earlier),
    framework_id: earlier.framework_id,
    version: earlier.version + 1,
    earlier_id: earlier.id,
  });
  for (const [key, answer] of await loadAnswers(actor, earlier.id)) {
    await storeAnswer(actor, report.id, key, answer);
  }
  await copyAttachments(actor, earlier, report);
  return report;
}

/** Fields that only repeat what is stored change nothing, so a reviewer's PUT may hold them. */
export function changeReport(
  services: Services,
  actor: Actor,
  id: number,
  fields: ReportFields,
): Promise<Report> {
  return inTransaction(actor, async (scope) => {
    const report = await lockReport(scope, id);
    const manifest = await loadManifest(scope, report.framework_id);
    const { frameworkId = manifest.id, frameWork = manifest.name } = fields;
    if (frameworkId !== manifest.id || frameWork.toLowerCase() !== manifest.name.toLowerCase()) {
      throw new Refusal(messages.otherFramework);
    }
    const settings = await settingsFrom(services, scope, manifest, fields, report);
    const answers = await loadAnswers(scope, id);
    const texts = textsIn(fields).filter(
      ({ key, value }) => (answers.get(key)?.value ?? '') !== value,
    );
    if (texts.length === 0 && isDeepStrictEqual(settings, settingsOf(report))) return report;

    checkEditable(scope, report);
    const { revision = report.revision } = fields;
    if (revision !== report.revision) throw new Refusal(httpMessages.stale, 409);
    const saved = await saveReport(scope, report, { ...settings, revision: revision + 1 });
    await storeTexts(scope, saved, texts);
    await logEdit(scope, id);
    return saved;
  });
}

export function deleteReport(actor: Actor, id: number): Promise<void> {
  return inTransaction(actor, async (scope) => {
    const report = await lockReport(scope, id);
    if (!mayClear(scope, report)) throw new Refusal(messages.notCreator, 403);
    if (!isDeletable(report)) throw new Refusal(messages.keptForGood, 409);
    await saveReport(scope, report, { deleted_at: timestamp() });
    await log(scope, id, 'delete');
  });
}
