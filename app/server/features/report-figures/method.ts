import { formatRange, type DateRange } from 'tessera-esg/registry';
import type { Figure, ReportContent } from '../../../contract/report-content';
import type { Asker } from './figures';

/** The methodology appendix. */
export async function methodOf(
  { actor }: Asker,
  figures: Record<string, Figure>,
  dates: DateRange,
): Promise<ReportContent['method']> {
  const notes = new Set(Object.values(figures).flatMap((figure) => figure.notes));
  const scope = `The figures cover ${actor.organisation.name} for ${formatRange(dates)}.`;
  return [{ heading: 'Scope', paragraphs: [scope, ...notes] }];
}
