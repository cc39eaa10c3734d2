import { isEditable } from '../../../../machines/integrated-report';
import type { SourceRowPage } from '../../../contract/query';
import { reportMessages as messages, type RowsQuery } from '../../../contract/reports';
import type { Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { pageOfSourceRows } from '../query';
import { figuresOf, listingsOf, type Asker } from '../report-figures';
import { sectionOf } from './answers';
import { datesOf } from './content';
import { pageOfPinned } from './pinned-rows';
import { loadRound } from './rounds';
import type { Report } from './store';

export async function pinnedRowsBehind(
  services: Services,
  scope: Scope,
  report: Pick<Report, 'id' | 'round'>,
  { key, previous = false, side = 0, ...paging }: RowsQuery,
): Promise<SourceRowPage> {
  const { rows } = await loadRound(scope, report.id, report.round);
  const pinned = rows.find(
    (one) => one.key === key && one.previous === previous && one.side === side,
  );
  return pageOfPinned(services, scope, pinned, paging);
}

export async function rowsBehind(
  asker: Asker,
  report: Report,
  wanted: RowsQuery,
): Promise<SourceRowPage> {
  const { services, actor, signal } = asker;
  const section = await sectionOf(actor, report, wanted.key);
  if (!section?.requirement.source) throw new Refusal(messages.noFigure);
  if (!isEditable(report.status)) return pinnedRowsBehind(services, actor, report, wanted);
  const figure = (await figuresOf(asker, [section.topic], datesOf(report)))[wanted.key];
  const year = wanted.previous ? figure?.previous : figure;
  const listed = year && year.value !== null && listingsOf(year.query)[wanted.side ?? 0];
  if (!listed) return { labels: [], items: [], total: 0 };
  return pageOfSourceRows(services, actor, { ...wanted, ...listed }, signal);
}
