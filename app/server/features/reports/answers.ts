import type { Generated } from 'kysely';
import type { Registry } from 'tessera-esg/registry';
import { httpMessages } from '../../../contract/endpoint';
import { sectionsOf, type Section, type Topic } from '../../../contract/frameworks';
import {
  EMPTY_ANSWER,
  INTRODUCTION,
  type Answer,
  type AnswerInput,
} from '../../../contract/report-content';
import { reportMessages as messages } from '../../../contract/reports';
import { viewMessages } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { cleanRichText } from '../../platform/rich-text';
import { loadManifest } from '../frameworks';
import { logEdit } from './history';
import { lockEditable } from './rights';
import { saveReport, type Report } from './store';

declare module '../../platform/database' {
  interface Tables {
    /** Those of a topic that was taken out stay, in case it is put back. */
    report_answers: {
      id: Generated<number>;
      organisation_id: number;
      report_id: number;
      key: string;
      answer: string;
    };
  }
}

export async function topicsOf(scope: Scope, report: Report): Promise<Topic[]> {
  const chosen: string[] = JSON.parse(report.topics);
  const { topics } = await loadManifest(scope, report.framework_id);
  return topics.filter(({ uuid }) => chosen.includes(uuid));
}

/** Undefined for the introduction. Refuses a key that the report does not have. */
export async function sectionOf(
  scope: Scope,
  report: Report,
  key: string,
): Promise<Section | undefined> {
  const section = sectionsOf(await topicsOf(scope, report)).find((one) => one.key === key);
  if (!section && key !== INTRODUCTION) throw new Refusal(messages.noSection(key));
  return section;
}

export async function loadAnswers({ db }: Scope, reportId: number): Promise<Map<string, Answer>> {
  const rows = await db
    .selectFrom('report_answers')
    .select(['key', 'answer'])
    .where('report_id', '=', reportId)
    .orderBy('key')
    .execute();
  return new Map(rows.map(({ key, answer }) => [key, JSON.parse(answer)]));
}

export async function storeAnswer(
  { db, organisationId }: Scope,
  reportId: number,
  key: string,
  given: Answer,
): Promise<void> {
  const answer = JSON.stringify({ ...given, value: cleanRichText(given.value) ?? '' });
  await db
    .insertInto('report_answers')
    .values({ organisation_id: organisationId, report_id: reportId, key, answer })
    .onConflict((same) => same.columns(['report_id', 'key']).doUpdateSet({ answer }))
    .execute();
}

function checkWidgets(registry: Registry, { widgets }: AnswerInput): void {
  const picker = widgets.find(({ chart }) => registry.get(chart.chartType)?.picks);
  if (picker) throw new Refusal(messages.cannotPlace(picker.chart.title));
  const keys = new Set(widgets.map(({ chart }) => chart.key));
  if (keys.size < widgets.length) throw new Refusal(viewMessages.chartKeyTaken);
}

/** Returns the answer's new revision. */
export function saveAnswer(
  registry: Registry,
  actor: Actor,
  id: number,
  input: AnswerInput & { key: string; revision: number },
): Promise<number> {
  const { key, value, omission, override, widgets } = input;
  return inTransaction(actor, async (scope) => {
    const report = await lockEditable(scope, id);
    const section = await sectionOf(scope, report, key);
    if (override && !section?.requirement.source) throw new Refusal(messages.noFigure);
    checkWidgets(registry, input);
    const stored = (await loadAnswers(scope, id)).get(key) ?? EMPTY_ANSWER;
    if (stored.revision !== input.revision) throw new Refusal(httpMessages.stale, 409, 'stale');
    const revision = stored.revision + 1;
    const answer = { value, omission, override, widgets, revision, carried: false };
    await storeAnswer(scope, id, key, answer);
    await saveReport(scope, report);
    await logEdit(scope, id);
    return revision;
  });
}

/** Sets only the words of answers, as the spec's `reportData` does. */
export async function storeTexts(
  scope: Scope,
  report: Report,
  texts: { key: string; value: string }[],
): Promise<void> {
  const answers = await loadAnswers(scope, report.id);
  for (const { key, value } of texts) {
    await sectionOf(scope, report, key);
    const stored = answers.get(key) ?? EMPTY_ANSWER;
    if (stored.value === value) continue;
    const revision = stored.revision + 1;
    await storeAnswer(scope, report.id, key, { ...stored, value, revision, carried: false });
  }
}
