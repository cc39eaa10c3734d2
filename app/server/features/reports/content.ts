import type { DateRange } from 'tessera-esg/registry';
import { isEditable } from '../../../../machines/integrated-report';
import { sectionsOf } from '../../../contract/frameworks';
import {
  INTRODUCTION,
  widgetKey,
  type Period,
  type ReportContent,
} from '../../../contract/report-content';
import { loadManifest } from '../frameworks';
import { figuresOf, methodOf, type Asker } from '../report-figures';
import { loadAnswers, topicsOf } from './answers';
import { attachmentsOf } from './attachments';
import { loadRound } from './rounds';
import type { Report } from './store';
import { resultsOf } from './widgets';

export const datesOf = (report: Report): DateRange => [report.period_start, report.period_end];

export function periodOf(report: Report): Period {
  return { label: report.period_label, start: report.period_start, end: report.period_end };
}

/** The report on today's data. */
export async function liveContent(asker: Asker, report: Report): Promise<ReportContent> {
  const { actor } = asker;
  const { topics: _all, ...framework } = await loadManifest(actor, report.framework_id);
  const topics = await topicsOf(actor, report);
  const keys = new Set([INTRODUCTION, ...sectionsOf(topics).map(({ key }) => key)]);
  const answers = [...(await loadAnswers(actor, report.id))].filter(([key]) => keys.has(key));
  const dates = datesOf(report);
  const figures = await figuresOf(asker, topics, dates);
  const widgets: ReportContent['widgets'] = {};
  for (const [key, answer] of answers) {
    for (const placed of answer.widgets) {
      widgets[widgetKey(key, placed)] = await resultsOf(asker, placed, dates);
    }
  }
  return {
    name: report.name,
    organisation: actor.organisation.name,
    period: periodOf(report),
    framework,
    topics,
    answers: Object.fromEntries(answers),
    figures,
    widgets,
    attachments: (await attachmentsOf(actor, report.id)).filter(({ key }) => keys.has(key)),
    method: await methodOf(asker, figures, dates),
    dataVersion: actor.dataVersion,
    pinned: null,
  };
}

/** Live while the report is editable, and else as it was submitted. */
export async function contentOf(asker: Asker, report: Report): Promise<ReportContent> {
  if (isEditable(report.status)) return liveContent(asker, report);
  return (await loadRound(asker.actor, report.id, report.round)).content;
}
