import type { ReactNode } from 'react';
import { frameworksApi } from '../../../../contract/frameworks';
import { reportsApi, type ReportDetail } from '../../../../contract/reports';
import { Modal } from '../../../ui/Modal';
import { Loaded } from '../../../ui/States';
import { useCall } from '../../../ui/use-call';
import { useReportChange } from '../use-report-change';
import { periodOn, toFields, type Settings } from './settings';
import { usePeriods } from './use-periods';
import { Wizard } from './Wizard';
import { words } from './words';

function settingsOf({ topics, reportName, period, reviewers }: ReportDetail): Settings {
  const [approver, ...others] = reviewers.map(({ id, canReview }) => (canReview ? String(id) : ''));
  const { start, end } = period;
  return {
    topics,
    name: reportName,
    carryFrom: '',
    start,
    end,
    approver: approver ?? '',
    others: others.filter(Boolean),
  };
}

/** The wizard again, for a report that exists. */
export function SettingsDialog({
  report,
  onClose,
}: {
  report: ReportDetail;
  onClose: () => void;
}): ReactNode {
  const call = useCall(frameworksApi.manifest, { params: { id: report.frameworkId } });
  const usual = usePeriods().periods;
  const periods = periodOn(usual, report.period) ? usual : [report.period, ...usual];
  const save = useReportChange({
    run: (api, settings: Settings) =>
      api(reportsApi.update, {
        params: { id: report.id },
        body: { ...toFields(settings, periods), revision: report.revision },
      }),
    done: words.saved,
    after: onClose,
    showsError: true,
  });
  return (
    <Modal title={words.settings} width={760} onClose={onClose}>
      <Loaded call={call}>
        {({ data }) => (
          <Wizard
            isNew={false}
            manifest={data}
            periods={periods}
            initial={settingsOf(report)}
            sending={save}
            onSubmit={(settings) => save.mutate(settings)}
            onCancel={onClose}
          />
        )}
      </Loaded>
    </Modal>
  );
}
