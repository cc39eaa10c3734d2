import { eventsFor, REPORT_STATES } from '../../../../machines/integrated-report';
import { sectionsOf } from '../../../contract/frameworks';
import { INTRODUCTION } from '../../../contract/report-content';
import { changesIn } from '../../../contract/report-reading';
import type { ReportDetail } from '../../../contract/reports';
import { loadManifest } from '../frameworks';
import type { Asker } from '../report-figures';
import { loadAnswers, topicsOf } from './answers';
import { commentsOf } from './comments';
import { contentOf, periodOf } from './content';
import { historyOf } from './history';
import { summaryOf } from './list';
import { canReview, personOf } from './people';
import { mayComment, roleIn } from './rights';
import { roundBefore } from './rounds';
import { laterVersionOf, reviewersOf, type Report } from './store';

async function modifiedIn(asker: Asker, report: Report): Promise<number[]> {
  const before = await roundBefore(asker.actor, report);
  if (!before) return [];
  const now = await contentOf(asker, report);
  return sectionsOf(now.topics)
    .filter(({ key }) => changesIn(before, now, key).length > 0)
    .map(({ requirement }) => requirement.id);
}

export async function detailOf(asker: Asker, report: Report): Promise<ReportDetail> {
  const { actor } = asker;
  const topics = await topicsOf(actor, report);
  const answers = await loadAnswers(actor, report.id);
  const comments = (await commentsOf(actor, report.id)).map(({ key, author, body, date }) => ({
    isIntroduction: key === INTRODUCTION,
    comment: { reviewer: author, body, date },
  }));
  const commentsWhere = (wanted: boolean): ReportDetail['reviewComments'] =>
    comments.flatMap(({ isIntroduction, comment }) => (isIntroduction === wanted ? comment : []));
  const creator = await personOf(actor, report.created_by);
  const laterVersionId = await laterVersionOf(actor, report);
  const reviewers = reviewersOf(report).map(async (id) => ({
    ...(await personOf(actor, id)),
    canReview: await canReview(actor, id),
  }));
  return {
    reviewers: await Promise.all(reviewers),
    ...summaryOf(actor, report, await historyOf(actor, [report.id])),
    reportName: report.name,
    frameWork: (await loadManifest(actor, report.framework_id)).name,
    reportPeriod: report.period_label,
    reportStatus: REPORT_STATES.indexOf(report.status),
    period: periodOf(report),
    introduction: {
      body: answers.get(INTRODUCTION)?.value ?? '',
      reviewComments: commentsWhere(true),
    },
    topics: topics.map(({ uuid }) => uuid),
    standards: topics.flatMap(({ standards }) => standards.map(({ id }) => id)),
    requirements: sectionsOf(topics).map(({ key, requirement }) => ({
      id: requirement.id,
      key,
      value: answers.get(key)?.value ?? '',
    })),
    modifiedRequirements: await modifiedIn(asker, report),
    reviewComments: commentsWhere(false),
    createdBy: creator.username,
    creator,
    revision: report.revision,
    round: report.round,
    events: eventsFor(report.status, roleIn(actor, report)).filter(
      (event) => event !== 'newVersion' || laterVersionId === null,
    ),
    mayComment: mayComment(actor, report),
    earlierVersionId: report.earlier_id,
    laterVersionId,
  };
}
