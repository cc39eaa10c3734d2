import { formatRange, type DateRange } from 'tessera-esg/registry';
import { frameworkMessages, type Manifest } from '../../../contract/frameworks';
import { reportMessages as messages, type ReportFields } from '../../../contract/reports';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { listFrameworks, loadManifest } from '../frameworks';
import { datesNamed } from '../report-figures';
import { checkReviewers } from './people';
import { reviewersOf, toReviewerColumns, type Report } from './store';

// What the wizard sets, from the fields of a request.

type PeriodColumns = Pick<Report, 'period_label' | 'period_start' | 'period_end'>;
export type Settings = PeriodColumns &
  Pick<Report, 'name' | 'topics' | 'reviewer_id' | 'other_reviewers'>;

export async function frameworkNamed(actor: Actor, fields: ReportFields): Promise<Manifest> {
  if (fields.frameworkId) return loadManifest(actor, fields.frameworkId);
  if (!fields.frameWork) throw new Refusal(messages.needsFramework);
  const wanted = fields.frameWork.toLowerCase();
  const found = (await listFrameworks(actor)).find(({ name }) => name.toLowerCase() === wanted);
  if (!found) throw new Refusal(frameworkMessages.notFound, 404);
  return loadManifest(actor, found.id);
}

function periodFrom(
  services: Services,
  actor: Actor,
  { period, reportPeriod }: ReportFields,
  stored?: Report,
): PeriodColumns {
  if (stored && !period && (reportPeriod ?? stored.period_label) === stored.period_label) {
    const { period_label, period_start, period_end } = stored;
    return { period_label, period_start, period_end };
  }
  const dates: DateRange | null | undefined = period
    ? [period.start, period.end]
    : datesNamed(reportPeriod ?? '', calendarOf(services, actor));
  if (!dates) throw new Refusal(messages.needsPeriod);
  if (dates[1] < dates[0]) throw new Refusal(messages.backwards);
  // "Last year" would be wrong a year on, so only a label that came with its dates is kept.
  const period_label = (period && reportPeriod) || formatRange(dates);
  return { period_label, period_start: dates[0], period_end: dates[1] };
}

export async function settingsFrom(
  services: Services,
  actor: Actor,
  manifest: Manifest,
  fields: ReportFields,
  stored?: Report,
): Promise<Settings> {
  const name = fields.reportName ?? stored?.name;
  if (!name) throw new Refusal(messages.needsName);
  const all = manifest.topics.map(({ uuid }) => uuid);
  const chosen: string[] = fields.topics ?? (stored ? JSON.parse(stored.topics) : all);
  const unknown = chosen.find((uuid) => !all.includes(uuid));
  if (unknown) throw new Refusal(messages.noTopic(unknown));
  const before = stored ? reviewersOf(stored) : [];
  const reviewers = fields.reviewers ?? before;
  const added = reviewers.filter((id) => !before.includes(id));
  await checkReviewers(actor, actor.accountId, added);
  return {
    name,
    topics: JSON.stringify(all.filter((uuid) => chosen.includes(uuid))),
    ...periodFrom(services, actor, fields, stored),
    ...toReviewerColumns(reviewers),
  };
}

export function settingsOf(report: Report): Settings {
  const { name, topics, period_label, period_start, period_end } = report;
  const reviewers = toReviewerColumns(reviewersOf(report));
  return { name, topics, period_label, period_start, period_end, ...reviewers };
}
