import { Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { REPORT_STATES, type ReportState } from '../../../../machines/integrated-report';
import { STATE_NAMES } from '../../../contract/reports';

export const stateOf = (status: number): ReportState => REPORT_STATES[status] ?? 'draft';

export function StatusTag({ status }: { status: number }): ReactNode {
  const state = stateOf(status);
  return (
    <Tag minimal round className="report-tag" data-tone={state}>
      {STATE_NAMES[state]}
    </Tag>
  );
}
