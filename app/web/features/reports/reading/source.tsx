import { useMemo, type ReactNode } from 'react';
import { urlOf } from '../../../../contract/client';
import { auditorApi } from '../../../../contract/report-evidence';
import { reportReviewApi } from '../../../../contract/report-review';
import { reportsApi, type RowsQuery } from '../../../../contract/reports';
import { requiredContext } from '../../../ui/context';
import { ServicesContext, useServices } from '../../../ui/services';
import type { RowPage } from '../../dashboard';

/** The way to a report's evidence, which differs for a member and for an auditor's link. */
interface Source {
  rows: (query: RowsQuery, signal: AbortSignal) => Promise<RowPage>;
  attachmentUrl: (id: number) => string;
}

const [SourceContext, useSource] = requiredContext<Source>('ReportSource');
export { useSource };

export function MemberSource({
  reportId,
  children,
}: {
  reportId: number;
  children: ReactNode;
}): ReactNode {
  const { api } = useServices();
  const source = useMemo<Source>(
    () => ({
      rows: (query, signal) =>
        api(reportsApi.rows, { params: { id: reportId }, query }, { signal }),
      attachmentUrl: (id) => urlOf(reportReviewApi.attachment, { params: { id } }),
    }),
    [api, reportId],
  );
  return <SourceContext.Provider value={source}>{children}</SourceContext.Provider>;
}

export function AuditorSource({
  token,
  children,
}: {
  token: string;
  children: ReactNode;
}): ReactNode {
  const usual = useServices();
  const services = useMemo(() => ({ ...usual, chartsOnly: true }), [usual]);
  const source = useMemo<Source>(
    () => ({
      rows: (query, signal) => usual.api(auditorApi.rows, { params: { token }, query }, { signal }),
      attachmentUrl: (id) => urlOf(auditorApi.attachment, { params: { token, id } }),
    }),
    [usual, token],
  );
  return (
    <ServicesContext.Provider value={services}>
      <SourceContext.Provider value={source}>{children}</SourceContext.Provider>
    </ServicesContext.Provider>
  );
}
