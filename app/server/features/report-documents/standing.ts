import { createHash } from 'node:crypto';
import { todayIn } from 'tessera-esg/registry';
import { isEditable, type ReportState } from '../../../../machines/integrated-report';
import type { Scope } from '../../platform/database';
import { historyOf, type Report } from '../reports';

/** Who did something, and on which of the organisation's days. */
export interface Signature {
  name: string;
  day: string;
}

/** What the documents say beside the report's content. */
export interface Standing {
  status: ReportState;
  version: number;
  submitted?: Signature;
  approved?: Signature;
  isSample: boolean;
  timeZone: string;
  logoBlob: string | null;
  /** It changes whenever the documents would. It needs no query, so it is cheap to poll. */
  fingerprint: string;
}

export async function standingOf(scope: Scope, report: Report): Promise<Standing> {
  const organisation = await scope.db
    .selectFrom('organisations')
    .selectAll()
    .where('id', '=', scope.organisationId)
    .executeTakeFirstOrThrow();
  const isLive = isEditable(report.status);
  const history = isLive ? [] : await historyOf(scope, [report.id]);
  const signed = (event: string): Signature | undefined => {
    const entry = history.findLast(({ action }) => action === event);
    return (
      entry && { name: entry.name, day: todayIn(organisation.time_zone, new Date(entry.date)) }
    );
  };
  const shown = {
    status: report.status,
    version: report.version,
    submitted: signed('submit'),
    approved: signed('approve'),
    isSample: organisation.is_sample === 1,
    logoBlob: organisation.logo_blob,
  };
  const content = isLive
    ? [report.edits, organisation.data_version, organisation.revision]
    : report.round;
  const fingerprint = createHash('sha256')
    .update(JSON.stringify([shown, content]))
    .digest('hex');
  return { ...shown, timeZone: organisation.time_zone, fingerprint };
}
